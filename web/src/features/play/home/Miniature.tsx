import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PositionBoard } from "../../../board/PositionBoard";
import { useGame } from "../../../games/useGame";
import type { LogEntry, Position } from "../../../protocol";
import type { MyTable } from "./useMyTables";

const NO_LOG: LogEntry[] = [];

/** The game's own board as a spectator has it, so that no hand shows; the styles keep only its table. */
export default function Miniature(props: { table: MyTable; names: string[] }): JSX.Element | null {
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
