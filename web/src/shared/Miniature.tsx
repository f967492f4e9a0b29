import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PositionBoard } from "../board/PositionBoard";
import type { GameName } from "../games/registry";
import { useGame } from "../games/useGame";
import type { LogEntry, Position, Requests, TableSummary } from "../protocol";

export type PeekedTable = TableSummary & { game: GameName; peek?: Requests["peek"][1] };

const NO_LOG: LogEntry[] = [];

/** The game's own board as a spectator has it, so that no hand shows; the styles keep only its table. */
export default function Miniature(props: {
  table: PeekedTable;
  names: string[];
}): JSX.Element | null {
  const { table, peek, must, seats } = props.table;
  const game = useGame(props.table.game);
  const position = useMemo(
    (): Position => ({
      ply: peek?.ply ?? 0,
      viewer: null,
      view: peek?.view,
      moves: [],
      turn: { must, may: [] },
      drawing: false,
      over: false,
      scores: seats.map(({ score }) => score),
      ranks: [],
    }),
    [peek],
  );
  if (typeof game === "string") return null;
  return (
    <div class="miniature" inert>
      <PositionBoard
        {...{ game, position }}
        scene={table}
        log={NO_LOG}
        names={props.names}
        near={peek?.seats[0] ?? 0}
      />
    </div>
  );
}
