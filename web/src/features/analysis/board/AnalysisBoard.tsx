/** The analysis board of a game with turns. */

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Refusal } from "../../../backend/backend";
import type { Suggestion } from "../../../board/contract";
import { playSound } from "../../../lib/sound";
import { recall, remember } from "../../../lib/storage";
import { useLapsing } from "../../../lib/useLapsing";
import type { Position } from "../../../protocol";
import { sideOf } from "../../../shared/headers";
import { Button } from "../../../ui/Button";
import type { AnalysisContext } from "../context";
import { useVisit } from "../hooks";
import { Commentary } from "../review/Commentary";
import { Graph } from "../review/Graph";
import { Retry } from "../review/Retry";
import { Summary } from "../review/Summary";
import { progressInWords, type Reviewing, useReviewing } from "../review/useReviewing";
import type { Step } from "../tree";
import { chancePercent, MARKS } from "../words";
import { Actions } from "./Actions";
import { CommentForm } from "./CommentForm";
import { Engine, ratingOf } from "./Engine";
import { Explorer } from "./Explorer";
import { MoveTree } from "./MoveTree";
import { Palette, usePen } from "./Pen";
import { Players } from "./Players";
import { PreviewCaption, PreviewLine, PreviewSteps, usePreview } from "./Preview";
import { ChanceBar, Stage } from "./Stage";
import { TreeSteps } from "./TreeSteps";
import { type Opinion, useOpinion } from "./useOpinion";

const ENGINE_KEY = "waggle.engine";

function useEngineSwitch(): [boolean, (on: boolean) => void] {
  const [on, setOn] = useState(() => recall(ENGINE_KEY) !== false);
  const turn = (wanted: boolean): void => {
    remember(ENGINE_KEY, wanted);
    setOn(wanted);
  };
  return [on, turn];
}

/** A board that was clicked has the focus, and would take the keys that step through the game. */
function freeTheArrows(): void {
  document.querySelector<HTMLElement>("[data-board] :focus:not(:focus-visible)")?.blur();
}

/** Plays a move after a step and shows it, unless the reader has gone elsewhere meanwhile. */
function usePlay(
  context: AnalysisContext,
): (from: Step, seat: number, move: string) => Promise<boolean> {
  const here = useRef("");
  here.current = context.step.head.id;
  return async (from, seat, move) => {
    const began = here.current;
    const known = from.children.find(
      ({ head }) => head.entry?.actor === seat && head.entry.text === move,
    );
    try {
      const node = known?.head.id ?? (await context.session.branch(from.end, seat, move));
      if (here.current === began) context.goToNode(node);
      playSound("move");
      freeTheArrows();
      return true;
    } catch (refusal) {
      context.refuse(refusal as Refusal);
      return false;
    }
  };
}

function chancesAt(position: Position | undefined, opinion: Opinion | null): number[] | undefined {
  if (!position?.over) return opinion?.best[0]?.chances;
  const winners = position.ranks.filter((rank) => rank === 1).length;
  return position.ranks.map((rank) => (rank === 1 ? 1 / winners : 0));
}

function Exploring(props: {
  context: AnalysisContext;
  reviewing: Reviewing;
  retry(seat: number): void;
}): JSX.Element {
  const { context, reviewing } = props;
  const { analysis, step, info, w } = context;
  const [engineOn, switchEngine] = useEngineSwitch();
  const [explored, drawExplored] = useLapsing<Suggestion[] | null>(null, [step.head.id]);
  const [near, setNear] = useState(context.seatAtTable ?? 0);
  const [picked, pick] = useLapsing<number | undefined>(undefined, [step.head.id]);
  const [wantsBetter, showBetter] = useLapsing(false, [step.head.id]);
  const judged = reviewing.verdicts.get(step.head.id);
  // The better move belongs to the position before the one that was played.
  const better = wantsBetter && judged && MARKS[judged.verdict] ? judged : null;
  const base = (better && step.parent) || step;
  const visit = useVisit(context.session, base, better?.seat ?? picked);
  const current = visit?.step === base ? visit : null;
  const position = visit?.position;
  const thinking = useOpinion(context, current, engineOn && !better && !reviewing.progress);
  const { opinion } = thinking;
  const [preview, openLine] = usePreview(context, base, picked);
  const ahead = preview?.shown;
  const pen = usePen(context, visit?.step ?? base);
  const play = usePlay(context);

  const chances = chancesAt(current?.position, opinion) ?? (better ? undefined : judged?.chances);
  const lastChances = useRef<number[] | null>(null);
  lastChances.current = chances ?? (engineOn ? lastChances.current : null);
  const suggestions = useMemo(() => {
    const next = ahead && preview.line.entries[ahead.played.length];
    if (ahead)
      return next ? [{ move: next, label: `${base.number + ahead.played.length + 1}.` }] : [];
    if (better) return [{ move: better.best, label: chancePercent(better.bestChance) }];
    if (!opinion || opinion.seat !== position?.viewer) return [];
    return opinion.best.map((rated) => ({
      move: rated.move,
      label: ratingOf(rated, opinion.seat),
    }));
  }, [better, opinion, position, ahead]);
  const idle = reviewing.progress
    ? progressInWords(reviewing.progress, w)
    : better || position?.over || position?.drawing
      ? ""
      : null;

  return (
    <main class="study-grid">
      <ChanceBar
        context={context}
        chances={lastChances.current}
        flipped={near > 0 && !!sideOf(context.name, 0)}
      />
      <Stage
        {...{ context, near }}
        visit={ahead ? { step: base, position: ahead.position } : visit}
        tried={ahead?.played}
        pen={preview ? undefined : pen}
        instead={base}
        suggestions={current ? (!better && !preview && explored) || suggestions : undefined}
        play={
          preview
            ? undefined
            : async (text) => !!visit && play(visit.step, position?.viewer ?? 0, text)
        }
      />
      <div class="table-toolbar">
        {preview ? <PreviewSteps {...{ context, preview }} /> : <TreeSteps context={context} />}
        {!preview && pen.button}
      </div>
      {preview && <PreviewCaption {...{ context, preview }} />}
      {!preview && pen.inHand && <Palette {...{ context, pen }} />}
      {!preview && !pen.inHand && (
        <Commentary {...{ context, judged, showBetter }} visit={current} better={!!better} />
      )}
      {preview ? (
        <PreviewLine {...{ context, preview }} />
      ) : (
        <Engine
          {...{ context, thinking, idle }}
          open={openLine}
          on={engineOn}
          onSwitch={switchEngine}
          play={(seat, text) => play(base, seat, text)}
        />
      )}
      <Explorer
        context={context}
        step={base}
        draw={drawExplored}
        play={(text) => current && play(base, current.position.viewer ?? 0, text)}
      />
      <Graph context={context} reviewing={reviewing} />
      <div class="study-moves">
        <MoveTree context={context} verdicts={reviewing.verdicts} />
        <CommentForm context={context} />
      </div>
      <div class="study-side">
        <Players
          context={context}
          position={ahead?.position ?? position}
          review={reviewing.progress ? null : analysis.review}
          onPick={info.hidesHands ? pick : undefined}
        />
        {!reviewing.progress && <Summary {...props} />}
        <Actions context={context} visit={visit}>
          {sideOf(context.name, 0) && (
            <Button quiet glyph="flip" onClick={() => setNear(1 - near)}>
              {w("flip")}
            </Button>
          )}
        </Actions>
      </div>
    </main>
  );
}

export function AnalysisBoard({ context }: { context: AnalysisContext }): JSX.Element {
  const reviewing = useReviewing(context);
  const [retrying, retry] = useState<number | null>(null);
  const { review } = context.analysis;
  if (retrying === null || !review) return <Exploring {...{ context, reviewing, retry }} />;
  return <Retry context={context} review={review} seat={retrying} onClose={() => retry(null)} />;
}
