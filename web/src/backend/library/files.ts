/** The files that were picked, and those in their zips, one at a time. */

import type { Entry } from "@zip.js/zip.js";
import type { Coded } from "../../protocol";
import {
  BAD_ZIP,
  FILE_MEGABYTES,
  FILE_TOO_LARGE,
  LOCKED_ZIP,
  NOT_GAMES,
  UNREADABLE,
  ZIP_FILES_MAX,
  ZIP_MEGABYTES,
  ZIP_TOO_LARGE,
} from "./constants";

export interface Picked {
  file: Blob;
  /** With a slash, it was found in a folder. */
  path: string;
}

/** `from` and `to` are its share of the whole, from 0 to 1. */
export type Unpacked = { path: string; from: number; to: number } & (
  | { bytes: Uint8Array }
  | { refusal: Coded }
);

const GAMES = /\.(sgf|pgn|txt|uhp)$/i;
/** macOS puts a `._` file beside each real one. */
const HIDDEN = /(^|\/)\.[^/]*$/;
/** A browser takes longer to open a small file than we take to read it, so several are begun early. */
const [FILES_AHEAD, SMALL_FILE] = [16, 2 ** 20];
const ZIP_SIGNATURES = ["PK\x03\x04", "PK\x05\x06"];

const loadZip = () => import("@zip.js/zip.js/lib/zip-core-custom.js");

async function listZip(file: Blob): Promise<Entry[] | Coded> {
  const { Uint8ArrayReader, BlobReader, ZipReader } = await loadZip();
  // A browser reads a file slowly in small pieces.
  const source = isTooLarge(file.size)
    ? new BlobReader(file)
    : new Uint8ArrayReader(new Uint8Array(await file.arrayBuffer()));
  // Nothing is written under its name, so any name is safe.
  const options = {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: "tolerant",
  } as const;
  const entries: Entry[] = [];
  let size = 0;
  for await (const entry of new ZipReader(source, options).getEntriesGenerator()) {
    size += entry.uncompressedSize;
    if (entries.push(entry) > ZIP_FILES_MAX || size > ZIP_MEGABYTES * 2 ** 20) return ZIP_TOO_LARGE;
  }
  return entries;
}

const isTooLarge = (size: number): boolean => size > FILE_MEGABYTES * 2 ** 20;

type Content = { bytes: Uint8Array } | { refusal: Coded };

function contentOf(read: Promise<ArrayBuffer | Uint8Array>, refusal: Coded): Promise<Content> {
  return read.then(
    (buffer) => ({ bytes: new Uint8Array(buffer) }),
    () => ({ refusal }),
  );
}

/** zip.js stops an entry that grows past the size that it states. */
async function* unzip({ file, path }: Picked, from: number, to: number): AsyncGenerator<Unpacked> {
  const entries = await listZip(file).catch(() => BAD_ZIP);
  if (!Array.isArray(entries)) return yield { path, from, to, refusal: entries };
  const { Uint8ArrayWriter } = await loadZip();
  const share = (to - from) / entries.length;
  for (const [index, entry] of entries.entries()) {
    if (entry.directory || HIDDEN.test(entry.filename)) continue;
    const start = from + index * share;
    const place = { path: `${path}/${entry.filename}`, from: start, to: start + share };
    if (!GAMES.test(entry.filename)) yield { ...place, refusal: NOT_GAMES };
    else if (entry.encrypted) yield { ...place, refusal: LOCKED_ZIP };
    else if (isTooLarge(entry.uncompressedSize)) yield { ...place, refusal: FILE_TOO_LARGE };
    else yield { ...place, ...(await contentOf(entry.getData(new Uint8ArrayWriter()), BAD_ZIP)) };
  }
}

const isZip = (bytes: Uint8Array): boolean =>
  ZIP_SIGNATURES.includes(String.fromCharCode(...bytes.subarray(0, 4)));

/** A file that was picked by itself is read whatever its name. */
export async function* unpack(files: Picked[]): AsyncGenerator<Unpacked> {
  const total = files.reduce((sum, { file }) => sum + file.size + 1, 0);
  let done = 0;
  const read = ({ file }: Picked) => contentOf(file.arrayBuffer(), UNREADABLE);
  const begun = new Map<number, Promise<Content>>();
  for (const [index, picked] of files.entries()) {
    const ahead = files[index + FILES_AHEAD];
    if (ahead && ahead.file.size < SMALL_FILE) begun.set(index + FILES_AHEAD, read(ahead));
    begun.delete(index - 1);
    const { file, path } = picked;
    const from = done / total;
    done += file.size + 1;
    const place = { path, from, to: done / total };
    if (path.includes("/") && HIDDEN.test(path)) continue;
    if (/\.zip$/i.test(path)) yield* unzip(picked, from, place.to);
    else if (path.includes("/") && !GAMES.test(path)) yield { ...place, refusal: NOT_GAMES };
    else if (isTooLarge(file.size)) yield { ...place, refusal: FILE_TOO_LARGE };
    else {
      const content = await (begun.get(index) ?? read(picked));
      if ("bytes" in content && isZip(content.bytes)) yield* unzip(picked, from, place.to);
      else yield { ...place, ...content };
    }
  }
}
