/** The library's limits and refusals, which the page and the worker share. */

import type { Coded } from "../../protocol";

/** In place of a collection's id: the user's own tables, which are kept only in memory. */
export const MY_GAMES = "mine";

export const COLLECTION_GAMES_MAX = 200_000;
export const NAME_LENGTH = 80;
export const FILE_MEGABYTES = 256;
export const ZIP_MEGABYTES = 2048;
export const ZIP_FILES_MAX = 200_000;

function refusal(code: string, message: string, ...args: number[]): Coded {
  return { code, args: args.map(String), message };
}

export const NO_MEMORY = refusal("library-memory", "this device has too little memory for that");
export const NO_COLLECTION = refusal("no-such-collection", "this browser has no such collection");
export const COLLECTION_FULL = refusal(
  "collection-full",
  "the collection has as many games as it may",
  COLLECTION_GAMES_MAX,
);
export const FILE_TOO_LARGE = refusal("file-too-large", "that file is too large", FILE_MEGABYTES);
export const ZIP_TOO_LARGE = refusal(
  "zip-too-large",
  "that zip holds too much",
  ZIP_FILES_MAX,
  ZIP_MEGABYTES,
);
export const BAD_ZIP = refusal("bad-zip", "that zip is damaged, or packed in a way that is rare");
export const LOCKED_ZIP = refusal("locked-zip", "that zip needs a password");
export const UNREADABLE = refusal("unreadable-file", "the browser cannot read that file");
export const NOT_GAMES = refusal("not-games", "its name is not that of a file of games");
export const NO_MODULE = refusal("no-library", "the library cannot be loaded");
export const STORAGE_FULL = refusal("storage-full", "this browser's storage is full");
export const STORAGE_REFUSED = refusal("storage-refused", "this browser refuses to store anything");
