/** The RowSplitter of src/records/rows.h. It is loaded only for a file of tiles. */

import { CsvError, parse } from "csv-parse/browser/esm/sync";
import type { Memory } from "./memory";

const [DONE, STOPPED, OPEN_QUOTE] = [0, 1, 2];

export function splitRows(
  memory: Memory,
  text: number,
  separator: number,
  visitor: number,
  lineOut: number,
): number {
  let line = 1;
  let result = DONE;

  function take(cells: string[], { lines }: { lines: number }): null {
    if (result !== DONE) return null;
    if (memory.exports.takeRow(visitor, line, memory.lend(cells.join("\0")), cells.length))
      line = lines + 1;
    else result = STOPPED;
    return null;
  }

  try {
    parse(memory.text(text), {
      delimiter: String.fromCharCode(separator),
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      on_record: take,
    });
  } catch (failure) {
    if (!(failure instanceof CsvError)) throw failure;
    if (result === DONE) result = OPEN_QUOTE;
  }
  memory.word(lineOut)[0] = line;
  return result;
}
