/** The games that this client can draw. Each is loaded only when it is needed. */

import type { ComponentType } from "preact";
import type { GameModule } from "../board/contract";
import type { Language, Message } from "../lib/i18n/translate";

export interface GameEntry {
  folder: string;
  module: string;
  /** The name that the folder's picture.tsx exports. */
  picture: string;
  /** What the server calls the seats, where that is not `p1`, `p2` and so on. */
  sides?: readonly ("White" | "Black")[];
  /** It has an explorer. */
  explored?: boolean;
  /** The options that tournaments are played with. */
  tournament?: Record<string, string>;
  /** For a game with an editor: the options that a position settles, as a new one has them. */
  positions?: Record<string, string>;
}

const entries = {
  hive: {
    folder: "hive",
    module: "index",
    picture: "Picture",
    sides: ["White", "Black"],
    explored: true,
    tournament: { type: "Base+MLP", opening: "tournament" },
    positions: { type: "Base+MLP" },
  },
  triominos: { folder: "triominos", module: "index", picture: "Picture" },
  "honeycombs-turns": { folder: "honeycombs", module: "turns", picture: "TurnsPicture" },
  "honeycombs-race": { folder: "honeycombs", module: "race", picture: "RacePicture" },
  "honeycombs-puzzle": { folder: "honeycombs", module: "puzzle", picture: "PuzzlePicture" },
  "radioactive-bees": { folder: "radioactive_bees", module: "index", picture: "Picture" },
} as const;

export type GameName = keyof typeof entries;
export const games: Record<GameName, GameEntry> = entries;
export const gameNames = Object.keys(games) as GameName[];

export function isGame(name: string): name is GameName {
  return Object.hasOwn(games, name);
}

const modules = import.meta.glob<GameModule>(
  ["./*/index.tsx", "./honeycombs/{turns,race,puzzle}.tsx"],
  { import: "default" },
);
const catalogs = import.meta.glob<Record<string, Message>>("./*/messages/*.ts", {
  import: "default",
});
const pictures = import.meta.glob<Record<string, ComponentType>>("./*/picture.tsx");

/** One of the files of an `import.meta.glob`. */
export function load<T>(files: Record<string, () => Promise<T>>, path: string): Promise<T> {
  return files[path]?.() ?? Promise.reject(new Error(`there is no ${path}`));
}

export function loadModule(name: GameName): Promise<GameModule> {
  return load(modules, `./${games[name].folder}/${games[name].module}.tsx`);
}

export function loadCatalog(name: GameName, language: Language): Promise<Record<string, Message>> {
  return load(catalogs, `./${games[name].folder}/messages/${language}.ts`);
}

export async function loadPicture(name: GameName): Promise<ComponentType | undefined> {
  return (await load(pictures, `./${games[name].folder}/picture.tsx`))[games[name].picture];
}
