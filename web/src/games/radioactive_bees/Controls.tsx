/** The strip under the board: what to do now, or how the round ended. */

import type { JSX } from "preact";
import { t as shared, signed } from "../../lib/i18n/locale";
import type { Note } from "../../protocol";
import { Button } from "../../ui/Button";
import { beeOn, type Pile } from "./grid";
import type { Props } from "./model";
import { SeatMark } from "./Supplies";
import type { Draft } from "./useDraft";

const TURN_ICON = "M20 12a8 8 0 1 1-3-6.2M18 2v5h-5";
const FLIP_ICON = "M12 2v20M8 7 2 17h6ZM16 7l6 10h-6Z";

function Tool(props: { label: string; keys: string; icon: string; use?(): void }): JSX.Element {
  return (
    <Button
      class="bees-tool"
      aria-label={props.label}
      aria-keyshortcuts={props.keys}
      title={`${props.label} (${props.keys})`}
      disabled={!props.use}
      onClick={props.use}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={props.icon} />
      </svg>
    </Button>
  );
}

function covers({ names, t }: Props, pile: Pile, cells: string[]): string {
  const bees = cells.flatMap((cell) => beeOn(pile, cell) ?? []);
  if (!bees.length) return t("covers.none");
  const paid = bees.flatMap(({ seat, pays }) => (pays ? `${names[seat]} ${signed(pays)}` : []));
  return [t("covers", { count: bees.length }), ...paid].join(" · ");
}

function advice(board: Props, pile: Pile, draft: Draft): string {
  const { canAct, view, t } = board;
  if (draft.premove) return shared(`premove.${draft.premove}`);
  if (draft.waiting && draft.kind && !draft.cells) return t("ask.cell");
  if (!canAct && !draft.cells) return t("round", { round: view.round });
  if (draft.cells) return covers(board, pile, draft.cells);
  if (!draft.kind) return t("ask.pick");
  return t(draft.fits(draft.kind) ? "ask.cell" : "ask.other");
}

export function Controls(props: {
  board: Props;
  pile: Pile;
  draft: Draft;
  onConfirm(): void;
}): JSX.Element {
  const { board, pile, draft } = props;
  const { view, viewer, t } = board;
  const layer = viewer === null ? undefined : view.supplies[viewer]?.layer;
  return (
    <div class="bees-controls">
      <p role="status">
        {layer !== undefined && <b>{layer ? t("layer", { layer }) : t("layer.none")}</b>}
        <span class="visually-hidden"> {draft.cells?.join(", ")} </span>
        <span>{advice(board, pile, draft)}</span>
      </p>
      {draft.premove === "set" && (
        <Button glyph="close" label={shared("cancel")} onClick={() => draft.pick(null)} />
      )}
      {draft.cells && draft.premove !== "set" && (
        <>
          <Tool label={t("turn")} keys="R" icon={TURN_ICON} use={draft.turn} />
          {draft.kind?.shape === "angle" && (
            <Tool label={t("flip")} keys="F" icon={FLIP_ICON} use={draft.flip} />
          )}
          <Button primary onClick={props.onConfirm}>
            {draft.waiting ? shared("premove") : t("confirm")}
          </Button>
        </>
      )}
    </div>
  );
}

export function RoundSummary(props: { board: Props; notes: Note[]; onNext?(): void }): JSX.Element {
  const { names, explain, t } = props.board;
  const coded = (...codes: string[]): Note[] =>
    props.notes.filter(({ code }) => codes.includes(code));
  // There is one note of rings for each seat in order, and at the very end one of points.
  const totals = coded("all-bees");
  return (
    <div class="bees-round-end">
      <b>{coded("round-over", "queen").map(explain).join(" · ")}</b>
      <ul>
        {coded("rings").map(({ args }, seat) => (
          <li key={seat}>
            <SeatMark seat={seat} />
            <bdi>{names[seat]}</bdi>:{" "}
            {t(Number(args[1]) ? "rings.gained" : "rings.none", { count: args[1] ?? 0 })}
            {totals[seat] && `, ${explain(totals[seat])} ${signed(totals[seat].points)}`}
          </li>
        ))}
      </ul>
      {props.onNext && (
        <Button primary onClick={props.onNext}>
          {t("next")}
        </Button>
      )}
    </div>
  );
}
