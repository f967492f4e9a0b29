/** The import that is under way, or was last. It goes on while the reader looks at other pages. */

import { signal } from "@preact/signals";
import type { Refusal } from "../../backend/backend";
import { library } from "../../backend/library/client";
import type { Picked } from "../../backend/library/files";
import type { Report } from "../../backend/library/importing";
import { askToPersist, storagePersists } from "../../backend/local";
import type { Dropped } from "../../shared/analyses";

export interface Import {
  collection: string;
  files: Picked[];
  encoding?: string;
  report: Report;
  refusal?: Refusal;
  /** Until it is over. */
  stop?(): void;
}

export const lastImport = signal<Import | null>(null);

/** Goes up whenever a collection has changed. */
export const revision = signal(0);

/** A browser lists a folder a part at a time. */
async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!more.length) return entries;
    entries.push(...more);
  }
}

async function pick(dropped: Dropped): Promise<Picked[]> {
  if (dropped instanceof File)
    return [{ file: dropped, path: dropped.webkitRelativePath || dropped.name }];
  if (dropped.isDirectory) return pickAll(await entriesOf(dropped as FileSystemDirectoryEntry));
  const file = await new Promise<File>((...ends) => (dropped as FileSystemFileEntry).file(...ends));
  return [{ file, path: dropped.fullPath.slice(1) }];
}

/** The files, and all those in the folders. */
export async function pickAll(dropped: Dropped[]): Promise<Picked[]> {
  const files = (await Promise.all(dropped.map(pick))).flat();
  return files.sort((one, other) => (one.path < other.path ? -1 : 1));
}

/** The name of the one folder or file that they all are from, if there is one. */
export function nameOf(files: Picked[]): string {
  const [name = "", another] = new Set(files.map(({ path }) => path.split("/")[0]));
  return another === undefined ? name.replace(/(?<=.)\.(zip|sgf|pgn|txt|uhp)$/i, "") : "";
}

export async function startImport(collection: string, files: Picked[], encoding?: string) {
  const stopper = new AbortController();
  const report = { fraction: 0, added: 0, known: 0, problemCount: 0, problems: [] };
  let state: Import = { collection, files, encoding, report, stop: () => stopper.abort() };
  function change(part: Partial<Import>): void {
    state = { ...state, ...part };
    lastImport.value = state;
  }
  const warn = (event: Event): void => event.preventDefault();
  change({});
  addEventListener("beforeunload", warn);
  if (storagePersists.peek() === null) askToPersist();
  const onProgress = (report: Report): void => change({ report });
  await library.add(collection, files, { encoding, onProgress, signal: stopper.signal }).then(
    (report) => change({ report, stop: undefined }),
    (refusal) => change({ refusal, stop: undefined }),
  );
  removeEventListener("beforeunload", warn);
  revision.value++;
}
