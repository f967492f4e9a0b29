/** Reads what `waggle puzzles` writes: lines of fields or of JSON, perhaps saved again by a spreadsheet. */

import { parse } from "csv-parse/browser/esm/sync";
import { type Theme, themes } from "../../../protocol";

export interface PuzzleRow {
  position: string;
  solution: string[];
  difficulty: number;
  themes: Theme[];
  /** Those of its themes that we do not have, if there are any. */
  unknown?: string[];
}

const COLUMNS = ["id", "length", "difficulty", "themes", "solution", "position"];
const NEEDED = ["difficulty", "solution", "position"];
const DELIMITERS = ["\t", ",", ";", "|"];
/** As a terminal copies it, with spaces for the tabs. */
const SPACED = /^(\S+) +(\d) +(\d+) +(\S+) +(.+?) +(Base\S*;.*)$/;

type Fields = Record<string, unknown>;

/** With no `puzzle`, the line could not be read. Its moves are for the service to check. */
export interface ReadLine {
  line: number;
  puzzle?: PuzzleRow;
}

/** Windows PowerShell's `>` writes UTF-16. Puzzles are ASCII, so no other encoding matters. */
function decode(bytes: Uint8Array): string {
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  return new TextDecoder(marks[bytes.subarray(0, 2).join()]).decode(bytes);
}

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The line's cells, by each delimiter in turn. */
function splits(line: string): string[][] {
  const cellsBy = (delimiter: string): string[] =>
    attempt(() => parse(line, { delimiter, relax_quotes: true, ltrim: delimiter !== "\t" })[0]) ??
    [];
  return [...DELIMITERS.map(cellsBy), SPACED.exec(line.trim())?.slice(1) ?? []].map((cells) =>
    cells.map((cell) => cell.trim()),
  );
}

function listOf(value: unknown, separator: string): string[] {
  const items = Array.isArray(value) ? value : String(value ?? "").split(separator);
  return items.map((item) => String(item).trim()).filter(Boolean);
}

/** A difficulty is whole and in the hundreds, so `1.010` can only be grouped, and `650.0` not. */
function wholeNumber(value: unknown): number {
  const digits = String(value)
    .replace(/[.,]00?$/, "")
    .replace(/[.,'’\s](?=\d{3}$)/, "");
  return /^\d{1,5}$/.test(digits) ? Number(digits) : Number.NaN;
}

function puzzleOf(fields: Fields | null | undefined): PuzzleRow | undefined {
  const position = typeof fields?.position === "string" ? fields.position.trim() : "";
  const solution = listOf(fields?.solution, ";");
  const difficulty = wholeNumber(fields?.difficulty);
  const named = listOf(fields?.themes, ",").map((name) => name.toLowerCase());
  if (!position.includes(";") || !solution.length || Number.isNaN(difficulty)) return undefined;
  const known = themes.filter((each) => named.includes(each));
  const unknown = named.filter((name) => name !== "-" && !known.includes(name as Theme));
  return { position, solution, difficulty, themes: known, ...(unknown.length && { unknown }) };
}

/** Blank lines and a row of the fields' names are passed over. Such a row sets their order. */
export function readPuzzleFile(bytes: Uint8Array): ReadLine[] {
  const text = decode(bytes).replaceAll("\ufeff", "").normalize("NFKC");
  const whole: unknown = attempt(() => JSON.parse(text));
  if (whole)
    return [whole].flat().map((each, at) => ({ line: at + 1, puzzle: puzzleOf(each as Fields) }));
  let header: string[] | undefined;
  function fieldsOf(cells: string[]): Fields {
    const filled = header ? cells : cells.filter(Boolean);
    return Object.fromEntries((header ?? COLUMNS).map((name, column) => [name, filled[column]]));
  }
  return text.split(/\r\n?|\n/).flatMap((row, at): ReadLine[] => {
    const line = at + 1;
    if (!/[\p{L}\d]/u.test(row)) return [];
    if (row.trim().startsWith("{"))
      return [{ line, puzzle: puzzleOf(attempt(() => JSON.parse(row))) }];
    const ways = splits(row);
    const names = ways
      .map((cells) => cells.map((cell) => cell.toLowerCase()))
      .find((cells) => NEEDED.every((name) => cells.includes(name)));
    header = names ?? header;
    return names
      ? []
      : [{ line, puzzle: ways.map((cells) => puzzleOf(fieldsOf(cells))).find(Boolean) }];
  });
}
