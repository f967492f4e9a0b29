/** The files that were opened last. They stay while the reader looks at their games. */

import { signal } from "@preact/signals";
import type { Backend, Refusal } from "../../../backend/backend";
import { withRetries } from "../../../backend/retry";
import { currentPath, navigate } from "../../../lib/router";
import type { ListedGame } from "../../../protocol";
import { makeAnalysis } from "../../../shared/analyses";
import { type Source, withUpload } from "../../../shared/upload";
import { store } from "../stored";

/** A file, as it is read in one encoding. */
export interface OpenedFile extends Source {
  /** Tells this reading from any other. */
  stamp: number;
}

export interface Listing {
  source: OpenedFile;
  games: ListedGame[];
  /** From 0 to 1 until it has been read, and then null. */
  progress: number | null;
  failure: Refusal | null;
}

export interface Library {
  backend: Backend;
  listings: Listing[];
  query: string;
  onlyBad: boolean;
  /** How many of the games that match are drawn. */
  shown: number;
  /** The game that was opened last. */
  opened: ListedGame | null;
}

export const PAGE = 50;
export const library = signal<Library | null>(null);
let reading = new AbortController();
let opening: ListedGame | null = null;

export function changeLibrary(part: Partial<Library>): void {
  if (library.value) library.value = { ...library.value, ...part };
}

export function closeLibrary(): void {
  reading.abort();
  library.value = null;
}

export const countGames = ({ listings }: Library): number =>
  listings.reduce((sum, { games }) => sum + games.length, 0);

function unread(file: File, encoding?: string): Listing {
  const source = { file, encoding, stamp: Math.random() };
  return { source, games: [], progress: 0, failure: null };
}

function changeListing(source: OpenedFile, part: Partial<Listing>): void {
  const listings = library.value?.listings ?? [];
  changeLibrary({
    listings: listings.map((each) => (each.source === source ? { ...each, ...part } : each)),
  });
}

async function list(backend: Backend, source: OpenedFile, signal: AbortSignal): Promise<void> {
  async function index(): Promise<void> {
    let games: ListedGame[] = [];
    const add = (batch: ListedGame[], progress: number | null): void => {
      games = games.concat(batch);
      changeListing(source, { games, progress });
    };
    const onProgress = (news: { games: ListedGame[]; fraction: number }): void =>
      add(news.games, (1 + news.fraction) / 2);
    add((await backend.request("index", {}, { signal, onProgress })).games, null);
  }
  const onSent = (fraction: number): void => changeListing(source, { progress: fraction / 2 });
  await withRetries(
    backend,
    () => withUpload(backend, source, index, { signal, onSent }),
    signal,
  ).catch((failure) => changeListing(source, { failure, progress: null }));
}

/** While one game is being opened, a press on it again does nothing. */
export async function openGame(
  backend: Backend,
  source: OpenedFile,
  game: ListedGame,
): Promise<void> {
  if (opening === game) return;
  opening = game;
  const { signal } = reading;
  const { index } = game;
  const make = () => makeAnalysis(backend, { index }, `${source.stamp} ${index}`);
  try {
    const analysis = await withRetries(
      backend,
      () => withUpload(backend, source, make, { signal }),
      signal,
    );
    if ("warnings" in game) store("warnings", analysis, game.warnings ?? null);
    if (opening !== game) return;
    changeLibrary({ opened: game });
    if (currentPath() === "analysis") navigate(`analysis/${analysis}`);
  } finally {
    if (opening === game) opening = null;
  }
}

/** The list stays, since only the reader can tell by the names whether this was the right one. */
export function readAgain(backend: Backend, old: OpenedFile, encoding: string): void {
  const listing = unread(old.file, encoding);
  changeListing(old, listing);
  list(backend, listing.source, reading.signal);
}

/** Lists the games of all the files; and if there is just one, opens that. */
export async function readFiles(backend: Backend, files: File[]): Promise<void> {
  reading.abort();
  reading = new AbortController();
  const { signal } = reading;
  const listings = files.map((file) => unread(file));
  library.value = { backend, listings, query: "", onlyBad: false, shown: PAGE, opened: null };
  for (const { source } of listings) await list(backend, source, signal);
  const [only] = library.value?.listings ?? [];
  const [game, another] = only?.games ?? [];
  if (signal.aborted || files.length > 1 || !only || only.failure) return;
  if (!game || another || "error" in game) return;
  try {
    await openGame(backend, only.source, game);
    if (!signal.aborted) library.value = null;
  } catch (failure) {
    changeListing(only.source, { failure: failure as Refusal });
  }
}
