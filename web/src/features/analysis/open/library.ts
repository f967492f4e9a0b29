/** The file that was opened last. It stays while the reader looks at its games. */

import { signal } from "@preact/signals";
import type { Backend, Refusal } from "../../../backend/backend";
import { CANCELLED } from "../../../backend/backend";
import { withRetries } from "../../../backend/retry";
import { currentPath, navigate } from "../../../lib/router";
import type { ListedGame } from "../../../protocol";
import { makeAnalysis } from "../../../shared/analyses";

const PIECE_BYTES = 45000;
const UNREADABLE: Refusal = { code: "not-text", args: [], message: "" };

export interface Library {
  /** Where the file was sent. */
  backend: Backend;
  file: File;
  /** Tells this opening of the file from any other. */
  stamp: number;
  games: ListedGame[];
  /** From 0 to 1 while it is being read, and then null. */
  progress: number | null;
  failure: Refusal | null;
  query: string;
  onlyBad: boolean;
  /** How many of the games that match are drawn. */
  shown: number;
  /** The game that was opened last. */
  opened: number | null;
}

export const PAGE = 50;
export const library = signal<Library | null>(null);
let reading = new AbortController();

export function changeLibrary(part: Partial<Library>): void {
  if (library.value) library.value = { ...library.value, ...part };
}

export function closeLibrary(): void {
  reading.abort();
  library.value = null;
}

async function pieceOf(file: File, offset: number): Promise<string> {
  const piece = file.slice(offset, offset + PIECE_BYTES);
  const bytes = await piece.arrayBuffer().catch(() => Promise.reject(UNREADABLE));
  return btoa(String.fromCharCode(...new Uint8Array(bytes)));
}

/** The server keeps a file only as long as the connection, so one that is lost starts it again. */
async function upload(backend: Backend, file: File, signal: AbortSignal): Promise<void> {
  let offset = 0;
  do {
    const data = await pieceOf(file, offset);
    await withRetries(
      backend,
      () => backend.request("upload", { offset, data }, { signal }),
      signal,
      false,
    );
    offset += PIECE_BYTES;
    changeLibrary({ progress: Math.min(1, offset / file.size) / 2 });
  } while (offset < file.size);
}

async function list(backend: Backend, file: File, signal: AbortSignal): Promise<void> {
  await upload(backend, file, signal);
  let games: ListedGame[] = [];
  const add = (batch: ListedGame[], progress: number | null): void => {
    games = games.concat(batch);
    changeLibrary({ games, progress });
  };
  const onProgress = (news: { games: ListedGame[]; fraction: number }): void =>
    add(news.games, (1 + news.fraction) / 2);
  add(
    (
      await withRetries(
        backend,
        () => backend.request("index", {}, { signal, onProgress }),
        signal,
        false,
      )
    ).games,
    null,
  );
}

export async function openGame({ backend, file, stamp }: Library, index: number): Promise<void> {
  const { signal } = reading;
  const make = () => makeAnalysis(backend, { index }, `${stamp} ${index}`);
  const afresh = async (refusal: Refusal): Promise<string> => {
    if (refusal.code !== "no-upload") throw refusal;
    await list(backend, file, signal);
    return make();
  };
  const analysis = await withRetries(backend, () => make().catch(afresh), signal);
  changeLibrary({ opened: index });
  if (currentPath() === "analysis") navigate(`analysis/${analysis}`);
}

/** Lists a file's games; and if it holds just one, opens that. */
export async function readFile(backend: Backend, file: File): Promise<void> {
  reading.abort();
  reading = new AbortController();
  const { signal } = reading;
  const fresh = { query: "", onlyBad: false, shown: PAGE, opened: null, failure: null };
  library.value = { ...fresh, backend, file, stamp: Date.now(), games: [], progress: 0 };
  try {
    await withRetries(backend, () => list(backend, file, signal), signal);
    const [game, another] = library.value?.games ?? [];
    if (!library.value || !game || another || "error" in game) return;
    await openGame(library.value, game.index);
    if (!signal.aborted) library.value = null;
  } catch (failure) {
    if (failure !== CANCELLED) changeLibrary({ failure: failure as Refusal, progress: null });
  }
}
