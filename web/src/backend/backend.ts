/** What a page knows of whatever runs the rules, be that a server or a worker. */

import type { ReadonlySignal } from "@preact/signals";
import type { Coded, GameInfo, Pushes, Requests, TableState } from "../protocol";

export type Refusal = Coded & { line?: number };
export const OFFLINE: Refusal = { code: "offline", args: [], message: "there is no connection" };
export const CANCELLED: Refusal = { code: "cancelled", args: [], message: "it was cancelled" };

/** It is `connecting` only until the first try has worked or failed. */
export type Link = "connecting" | "online" | "offline";

type Progress<Type extends keyof Requests> = Requests[Type] extends [unknown, unknown, infer News]
  ? News
  : never;

export interface RequestOptions<Type extends keyof Requests> {
  signal?: AbortSignal;
  onProgress?(news: Progress<Type>): void;
}

export interface Backend {
  /**
   * Gives the `ok`, or fails with a `Refusal`: `OFFLINE` if the link is lost before the answer, and
   * `CANCELLED` as soon as the signal is aborted.
   */
  request<Type extends keyof Requests>(
    type: Type,
    fields: Requests[Type][0],
    options?: RequestOptions<Type>,
  ): Promise<Requests[Type][1]>;
  /** Passes on each state of the table that is joined. Gives the function that stops that. */
  subscribe(listener: (state: TableState) => void): () => void;
  /** The same for one type of the messages that a server pushes. */
  listen<Type extends keyof Pushes>(type: Type, listener: (push: Pushes[Type]) => void): () => void;
  link: ReadonlySignal<Link>;
  /** Empty until the first `hello`. */
  games: ReadonlySignal<GameInfo[]>;
}
