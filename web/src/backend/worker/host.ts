/** Runs one instance of the module, and supplies src/wasm/imports.h. It touches no storage itself. */

import type { Outcome } from "../store/query";
import { decoderImports } from "./decoders";
import { type Exports, encoder, Memory, refuse } from "./memory";
import type { FromWorker, ToWorker } from "./messages";
import { secretImports } from "./secrets";
import { createValues } from "./values";

/** As StoreResult in src/service/query.h. */
const RESULTS = { ok: 0, conflict: 1, full: 3, down: 4 };

type Splitter = typeof import("./rows").splitRows;
type Of<Type> = ToWorker & { type: Type };

function parse(text: string): { type?: unknown } | null | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Gives the function that takes the page's messages. */
export function createHost(post: (message: FromWorker) => void): (message: ToWorker) => void {
  const memory = new Memory();
  const values = createValues(memory);
  const clients = new Map<number, number>();
  const woken = new Set<number>();
  let splitRows: Splitter = refuse;
  let alarm: ReturnType<typeof setTimeout> | undefined;
  let crashed = false;
  let becomeReady = () => {};
  const ready = new Promise<void>((resolve) => {
    becomeReady = resolve;
  });

  function crash(failure: unknown): void {
    crashed = true;
    post({ type: "crash", reason: String(failure) });
  }

  /** Calls into the module, and then sends what it has for its clients. */
  function enter(call: (exports: Exports) => void): void {
    if (crashed) return;
    try {
      call(memory.exports);
      memory.reclaim();
      // A link that has more is woken again, and so comes round again.
      for (const link of woken) {
        woken.delete(link);
        const client = clients.get(link);
        const text = client && memory.exports.produce(client);
        if (text) post({ type: "text", link, text: memory.text(text) });
      }
    } catch (failure) {
      crash(failure);
    }
  }

  const host = {
    ...values.imports,
    ...secretImports(memory),
    ...decoderImports(memory),
    now: () => performance.timeOrigin + performance.now(),
    alarm(milliseconds: number) {
      clearTimeout(alarm);
      alarm = setTimeout(() => enter(({ tick }) => tick()), milliseconds);
    },
    wake: (link: number) => woken.add(link),
    // Messages leave at once, so the service hangs up only for want of memory.
    drop: refuse,
    submit: (query: number, writes: number, steps: number) =>
      post({ type: "query", query, writes: !!writes, steps: JSON.parse(memory.text(steps)) }),
    // After a timer, so that messages which came during the last step go first.
    run: (task: number) => setTimeout(() => enter(({ step }) => step(task))),
    search: (task: number, at: number, size: number, milliseconds: number) =>
      post({ type: "search", task, bytes: memory.bytes(at, size).slice(), milliseconds }),
    splitRows: (text: number, separator: number, visitor: number, line: number) =>
      splitRows(memory, text, separator, visitor, line),
  };

  async function start({ module, service }: Of<"start">): Promise<void> {
    const wasi_snapshot_preview1 = new Proxy({}, { get: () => refuse });
    const instance = await WebAssembly.instantiate(module, { host, wasi_snapshot_preview1 });
    memory.exports = instance.exports as unknown as Exports;
    memory.exports._initialize();
    if (!service) return becomeReady();
    const { speed = 1, seed } = service;
    const kept = seed ? memory.keep(seed) : 0;
    enter((exports) => exports.start(speed, kept) || refuse());
  }

  function endQuery(exports: Exports, query: number, { result, cells }: Outcome): void {
    cells.forEach((row, step) => {
      for (const cell of row)
        if (typeof cell === "number") exports.addNumber(query, step, cell);
        else exports.addText(query, step, memory.lend(cell));
    });
    exports.endQuery(query, RESULTS[result]);
    if (exports.isReady()) becomeReady();
  }

  function search(exports: Exports, { task, bytes, milliseconds }: Of<"search">): void {
    const packed = memory.lend(bytes);
    exports.search(packed, milliseconds);
    post({ type: "found", task, bytes: memory.bytes(packed, bytes.length).slice() });
  }

  async function receive({ link, text }: Of<"text">): Promise<void> {
    const request = parse(text);
    if (request?.type === "tiles") ({ splitRows } = await import("./rows"));
    const client = clients.get(link) || refuse();
    enter((exports) => exports.receive(client, values.begin(request), encoder.encode(text).length));
  }

  function close(exports: Exports, link: number): void {
    const client = clients.get(link) || refuse();
    clients.delete(link);
    exports.close(client);
  }

  function take(exports: Exports, message: ToWorker): void {
    if (message.type === "open") clients.set(message.link, exports.open(message.link) || refuse());
    else if (message.type === "close") close(exports, message.link);
    else if (message.type === "notice") exports.notify(memory.lend(message.text));
    else if (message.type === "search") search(exports, message);
    else if (message.type === "found") exports.endSearch(message.task, memory.lend(message.bytes));
  }

  // All else waits, in order, for the first heartbeat's outcome.
  let inOrder = ready;
  return (message) => {
    if (message.type === "start") start(message).catch(crash);
    else if (message.type === "outcome")
      enter((exports) => endQuery(exports, message.query, message.outcome));
    else
      inOrder = inOrder
        .then(() =>
          message.type === "text" ? receive(message) : enter((exports) => take(exports, message)),
        )
        .catch(crash);
  };
}
