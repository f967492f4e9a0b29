import type { Suggestion } from "../board/contract";
import type { Line } from "../protocol";

/** What the analysis board gives the library's part `Explorer`. */
export interface ExplorerProps {
  line: Line;
  /** The moves that the analysis has from there, so that it gets no mirror image of one. */
  prefer: string[];
  play(move: string): void;
  /** The moves to draw on the board; or null, to leave that to the engine. */
  draw(moves: Suggestion[] | null): void;
}
