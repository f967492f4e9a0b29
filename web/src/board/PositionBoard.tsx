import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { LogEntry, Move, Position, TableState } from "../protocol";
import { inWords } from "../ui/coded";
import { useBrowsing } from "./browsing";
import type { LoadedGame, Suggestion } from "./contract";

const NO_MOVES: Move[] = [];

interface Props {
  game: LoadedGame;
  /** The camera starts afresh when this changes. Within a scene, any position may follow any other. */
  scene: string;
  position: Position;
  log: LogEntry[];
  names: string[];
  /** The seat at the near side of the table. */
  near: number;
  solo?: boolean;
  hint?: Move | null;
  suggestions?: Suggestion[];
  /** Without it, the board only shows the position. */
  play?(text: string, ...then: string[]): Promise<boolean>;
}

/** A table at which nobody waits for anything. */
function quietTable({ scene, position, names, near }: Props, canAct: boolean): TableState {
  const { ply, turn, viewer, view, moves, scores, ranks, over } = position;
  return {
    type: "state",
    table: scene,
    game: "",
    options: {},
    clock: null,
    pause: 0,
    status: over ? "over" : "playing",
    ply,
    seats: names.map((name, seat) => ({
      players: [{ name, open: false, connected: true }],
      bot: 0,
      score: scores[seat] ?? 0,
      rank: ranks[seat] ?? 0,
      clock: null,
      replaceable: false,
      ready: false,
      forfeit: null,
      standIn: false,
      helped: false,
    })),
    // A seat that may move out of turn has nobody to race for the claim.
    turn: canAct && viewer !== null ? { ...turn, must: [viewer] } : turn,
    running: null,
    timeLeft: null,
    pauseLeft: 0,
    claim: null,
    offer: null,
    offers: [],
    standIns: false,
    rated: false,
    firstMoveLeft: null,
    resumeLeft: null,
    ending: null,
    rematch: null,
    spectators: 0,
    you: {
      seats: [near],
      viewer,
      canAct,
      canClaim: false,
      canHint: false,
      canTakeBack: false,
      host: false,
      canOfferDraw: false,
      canAbort: false,
      canClaimWin: false,
    },
    view,
    moves,
    log: { from: 0, plies: [] },
  };
}

/** A game's real board, on a position that is at no table: in an analysis, a puzzle or a lesson. */
export function PositionBoard(props: Props): JSX.Element {
  const { game, scene, position, names, near, play } = props;
  const { viewer, turn } = position;
  const canAct = !!play && viewer !== null && [...turn.must, ...turn.may].includes(viewer);
  const table = useMemo(() => quietTable(props, canAct), [scene, position, near, canAct]);
  const browsing = useBrowsing(props);
  // A board takes up a hint's tile whenever it is given another hint.
  const hint = useMemo(
    () => props.hint ?? null,
    [props.hint?.text, browsing.jumps, position.ply, canAct],
  );
  return (
    <div class="table-board" data-board>
      <game.module.Board
        view={position.view}
        live
        log={props.log}
        moves={canAct ? position.moves : NO_MOVES}
        canAct={canAct}
        viewer={viewer}
        hint={hint}
        suggestions={props.suggestions}
        browsing={browsing}
        solo={props.solo}
        table={table}
        receivedAt={0}
        names={names}
        t={game.t}
        explain={(note) => inWords("note", note, { catalog: game.catalog, names })}
        play={play ?? (async () => false)}
        claim={async () => true}
        release={async () => true}
      />
    </div>
  );
}
