import type { Refusal } from "../../backend/backend";
import type { Narrator } from "../../board/narration";
import type { GameName } from "../../games/registry";
import type { Messages } from "../../lib/i18n/locale";
import type { Analysis, GameInfo } from "../../protocol";
import type { Session } from "./session";
import type { Step, Tree } from "./tree";
import type { Words } from "./words";

/** What every part of an analysis's page is given. */
export interface AnalysisContext extends Narrator {
  session: Session;
  analysis: Analysis;
  name: GameName;
  info: GameInfo;
  w: Words;
  catalog: Messages;
  tree: Tree;
  /** The reader's seat, if they have come from the game's table for a review. */
  seatAtTable?: number;
  /** Where the reader is. */
  step: Step;
  go(step: Step): void;
  goToNode(node: string): void;
  refuse(refusal: Refusal): void;
}
