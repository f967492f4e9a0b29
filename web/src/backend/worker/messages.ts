/** What the page and its workers say to each other. A `query` or a `task` is an address in C. */

import type { Outcome, Step } from "../store/query";

/** As `waggle serve` has them, for tests. */
export interface ServiceSettings {
  speed?: number;
  seed?: string;
}

export type ToWorker =
  /** Without `service`, it only searches. */
  | { type: "start"; module: WebAssembly.Module; service?: ServiceSettings }
  | { type: "open" | "close"; link: number }
  | { type: "text"; link: number; text: string }
  | { type: "outcome"; query: number; outcome: Outcome }
  | { type: "notice"; text: string | null }
  | { type: "search"; task: number; bytes: Uint8Array; milliseconds: number }
  | { type: "found"; task: number; bytes: Uint8Array };

export type FromWorker =
  | Extract<ToWorker, { type: "text" | "search" | "found" }>
  | { type: "query"; query: number; writes: boolean; steps: Step[] }
  /** The module has trapped, or run out of memory, and must not be used again. */
  | { type: "crash"; reason: string };
