/** The position editors. Each is in its game's folder, and is loaded only when it is needed. */

import type { EditorModule } from "../board/editing";
import { type GameName, gameNames, games, load } from "./registry";

const editors = import.meta.glob<EditorModule>("./*/editor/index.tsx", { import: "default" });

export const editableGames = gameNames.filter((game) => games[game].positions);

export function loadEditor(game: GameName): Promise<EditorModule> {
  return load(editors, `./${games[game].folder}/editor/index.tsx`);
}
