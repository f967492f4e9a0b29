/** The service's Store port: each query is one transaction. */

import type { Cell, Database, Mode } from "./database";
import { type Run, statements } from "./statements";

/** A statement's name, and its parameters. */
export type Step = [string, ...Cell[]];

export type StoreResult = "ok" | "conflict" | "full" | "down";

export interface Outcome {
  result: StoreResult;
  /** For each step, the cells of all its rows. */
  cells: Cell[][];
  notices: string[];
}

export function classify(failure: unknown): StoreResult {
  const { name } = (failure ?? {}) as Error;
  return name === "ConstraintError" ? "conflict" : name === "QuotaExceededError" ? "full" : "down";
}

/** Whether it keeps anything of the user's, as a heartbeat or a table's presence does not. */
export function saves(steps: Step[]): boolean {
  return steps.some(([name]) => name.startsWith("ADD_") || name === "PUT_REVIEW");
}

export async function runQuery(
  database: Database,
  writes: boolean,
  steps: Step[],
): Promise<Outcome> {
  const mode: Mode = saves(steps) ? "write" : writes ? "brief" : "read";
  try {
    return await database.transact(mode, async (transaction) => {
      const run: Run = { transaction, now: 0, notices: [] };
      const cells: Cell[][] = [];
      // The time is read once the transaction has its turn, so that beats are stored in order.
      await transaction.objectStore("nodes").getKey([""]);
      run.now = Date.now();
      for (const [name, ...parameters] of steps) {
        const statement = statements[name];
        if (!statement) throw new Error(`only a server has the statement ${name}`);
        cells.push((await statement(run, ...(parameters as never[]))).flat());
      }
      return { result: "ok", cells, notices: run.notices };
    });
  } catch (failure) {
    return { result: classify(failure), cells: [], notices: [] };
  }
}
