import type { LoadedGame } from "../../board/contract";
import type { EditorModule } from "../../board/editing";
import type { GameName } from "../../games/registry";
import type { Translate } from "../../lib/i18n/translate";
import type { GameInfo, Requests } from "../../protocol";
import type en from "./messages/en";

export type English = typeof en;
export type Words = Translate<English>;

export interface EditorContext {
  name: GameName;
  game: LoadedGame;
  editor: EditorModule;
  info: GameInfo;
  w: Words;
}

/** What the rules make of a draft. */
export type Verdict = Requests["arrange"][1];
