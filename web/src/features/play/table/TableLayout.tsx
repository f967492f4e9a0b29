import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../lib/i18n/locale";
import { dropHash, useTitle } from "../../../lib/router";
import type { Move } from "../../../protocol";
import { FeaturePart } from "../../../shared/FeaturePart";
import { RulesButton } from "../../../shared/RulesButton";
import { lazy } from "../../../ui/lazy";
import { Header } from "../../../ui/Page";
import { showToast } from "../../../ui/Toast";
import { Actions } from "./Actions";
import { Announcer } from "./Announcer";
import { Curtain } from "./Curtain";
import { isMyTurn, isOpen, type Table } from "./context";
import { Invitation, seatsOnOffer } from "./Invitation";
import { MoveList } from "./MoveList";
import { SecondOffer } from "./Offers";
import { Seats } from "./Seats";
import { StatusBar } from "./StatusBar";
import { Terms } from "./Terms";
import { Toolbar } from "./Toolbar";
import { useLowTimeWarning, useStayingAwake } from "./timed";
import { type Review, useReview } from "./useReview";

const WaitingRoom = lazy(async () => (await import("./WaitingRoom")).WaitingRoom);

const NO_MOVES: Move[] = [];

function GameBoard(props: { table: Table; review: Review; hint: Move | null }): JSX.Element {
  const { state, log, game, send } = props.table;
  const { past } = props.review;
  const { viewer } = state.you;
  const shownLog = useMemo(() => (past ? log.slice(0, past.count) : log), [log, past]);
  return (
    <game.module.Board
      view={past ? past.view : state.view}
      live={!past}
      log={shownLog}
      moves={past ? NO_MOVES : state.moves}
      canAct={!past && state.you.canAct}
      viewer={viewer}
      hint={past ? null : props.hint}
      table={state}
      receivedAt={props.table.receivedAt}
      names={props.table.names}
      t={game.t}
      explain={props.table.explain}
      play={props.table.play}
      claim={async () => viewer !== null && (await send("claim", { seat: viewer })) !== null}
      release={async () => viewer !== null && (await send("release", { seat: viewer })) !== null}
    />
  );
}

/** A hint lasts until the position changes; in a race, until the viewer's own part of it does. */
function useHint({ state, log, info, send }: Table): [Move | null, () => Promise<void>] {
  const { viewer } = state.you;
  const apart = info.simultaneous && !info.cooperative;
  const progress = apart ? log.filter((entry) => entry.actor === viewer).length : state.ply;
  const position = `${state.status} ${viewer} ${progress}`;
  const [hint, setHint] = useState<{ position: string; move: Move } | null>(null);
  const outdated = hint !== null && hint.position !== position;
  useEffect(() => {
    if (outdated) setHint(null);
  }, [outdated]);
  async function askHint(): Promise<void> {
    const answer = viewer === null ? null : await send("hint", { seat: viewer });
    if (answer?.move) setHint({ position, move: answer.move });
    else if (answer) showToast(t("noHint"));
  }
  return [hint && !outdated ? hint.move : null, askHint];
}

/** An invitation is spent once this device has a seat, or there is none left to take. */
function useInvitation({ state }: Table, invite: string): boolean {
  const seated = state.you.seats.length > 0;
  const invited = invite !== "" && !seated && seatsOnOffer(state, invite).length > 0;
  useEffect(() => {
    if (!invite || invited) return;
    dropHash();
    if (seated || state.status === "over") return;
    showToast(t(state.seats.some(isOpen) ? "refusal.place-taken" : "tableFull"));
  }, [invite, invited, seated]);
  return invited;
}

export function TableLayout({ table, invite }: { table: Table; invite: string }): JSX.Element {
  const { state, game } = table;
  const review = useReview(table);
  const [hint, askHint] = useHint(table);
  const invited = useInvitation(table, invite);
  const [panelOpen, setPanelOpen] = useState(false);
  const title = t(`game.${table.name}`);
  useStayingAwake(table);
  useLowTimeWarning(table);
  useTitle(isMyTurn(table) && t("yourTurn"), title);
  return (
    <div class="table-page at-table" data-status={state.status}>
      <Header>
        <h1>
          {state.tournament ? <FeaturePart part="tournaments/TableTitle" state={state} /> : title}{" "}
          {state.rated && <span class="badge">{t("rated")}</span>}
        </h1>
        <RulesButton name={table.name} game={game} options={state.options} />
      </Header>
      <main class="table-grid">
        <Seats table={table} scores={review.past?.scores} />
        <StatusBar table={table} review={review} />
        <div class="table-stage">
          {invited ? (
            <Invitation table={table} invite={invite} />
          ) : state.status === "waiting" ? (
            <WaitingRoom table={table} />
          ) : (
            <div class="table-board" data-board>
              <GameBoard table={table} review={review} hint={hint} />
            </div>
          )}
          <SecondOffer table={table} />
          {!review.past && <Curtain table={table} />}
        </div>
        <Toolbar
          table={table}
          review={review}
          askHint={askHint}
          panelOpen={panelOpen}
          togglePanel={() => setPanelOpen(!panelOpen)}
        />
        <div class="table-panel" data-open={panelOpen}>
          <Terms table={table} />
          <MoveList table={table} review={review} shown={panelOpen} />
          <Actions table={table} onDone={() => setPanelOpen(false)} />
        </div>
        <Announcer table={table} />
      </main>
    </div>
  );
}
