/** One analysis as its page shows it, and the queue that makes its edits in order. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Backend, Refusal, RequestOptions } from "../../backend/backend";
import { until } from "../../lib/until";
import type { Analysis, LogEntry, Review } from "../../protocol";
import { keepAnalysis, tokenFor } from "../../shared/analyses";
import { showRefusal } from "../../ui/Toast";
import { type Answer, type Copies, createCopies, type Fields } from "./copies";
import { claim, deleteAnalysis, type Naming } from "./mine";
import { engineHost, type Host } from "./mirror";
import { type Outbox, outboxOf } from "./outbox";
import { store, stored } from "./stored";
import { mainLineOf } from "./tree";

const TYPING_PAUSE = 600;

type Drafts = Record<string, string>;
type Question = "evaluate" | "judge" | "solve";

export interface Session extends Pick<Copies, "mirror" | "catchUp"> {
  analysis: ReadonlySignal<Analysis | null>;
  failure: ReadonlySignal<Refusal | null>;
  outbox: Outbox;
  /** Comments that are not yet edits, by node. They outlast a reload. */
  drafts: ReadonlySignal<Drafts>;
  /** One of them has been refused. */
  stuck: ReadonlySignal<boolean>;
  /** How many edits are being made. */
  pending: ReadonlySignal<number>;
  visit(node: string, viewer?: number, plies?: string[]): Promise<Answer<"visit">>;
  /** Asks the engine, wherever that runs. */
  ask<Of extends Question>(
    type: Of,
    fields: Fields<Of>,
    options?: RequestOptions<Of>,
  ): Promise<Answer<Of>>;
  /** The review becomes the analysis's, and is stored where it was made. */
  review(options: RequestOptions<"review">): Promise<void>;
  /** Gives the move's node. */
  branch(node: string, seat: number, move: string): Promise<string>;
  /** Plays them one after another, and gives their nodes. */
  addLine(node: string, moves: LogEntry[]): Promise<string[]>;
  setGlyph(node: string, glyph: number): Promise<void>;
  rename(naming: Naming): Promise<void>;
  /** Deletes it, after which the session is of no use. */
  remove(): Promise<void>;
  reshape(type: "promote" | "prune", node: string): Promise<void>;
  comment(node: string, text: string): void;
  /** The PGN, with every edit made so far. */
  record(form: Fields<"export">): Promise<Answer<"export">>;
  /** The id of a copy that has every edit: the server's, if it can be. */
  latest(): Promise<string>;
  /** Gives up the edits that wait, and makes the mirror an analysis of its own. Gives its id. */
  detach(): string | undefined;
}

interface Reviewed {
  review: Review;
  outdated: boolean;
  host: Host;
}

const endOf = (analysis: Analysis): string => mainLineOf(analysis).at(-1) ?? "";

export function createSession(backend: Backend, firstId: string): Session {
  const outbox = outboxOf(backend, firstId);
  let queue: Promise<unknown> = Promise.resolve();
  let typing: ReturnType<typeof setTimeout> | undefined;
  const shown = signal<Analysis | null>(null);
  /** By the last node of the line that each has judged. */
  const reviews = signal<Record<string, Reviewed>>({});
  const failure = signal<Refusal | null>(null);
  const drafts = signal<Drafts>({});
  const pending = signal(0);
  const stuck = signal(false);
  const copies = createCopies(backend, outbox, show, inOrder);
  const reviewed = computed(() => (shown.value ? reviews.value[endOf(shown.value)] : undefined));
  const analysis = computed(
    () =>
      shown.value && {
        ...shown.value,
        analysis: outbox.id.value,
        editable: !!tokenFor(outbox.id.value),
        review: reviewed.value?.review ?? null,
        reviewOutdated: !!reviewed.value?.outdated,
      },
  );

  function keepReview(end: string, found: Reviewed): void {
    if (reviews.value[end]?.outdated !== false) reviews.value = { ...reviews.value, [end]: found };
  }

  function show(read: Analysis, host: Host): void {
    const { review, reviewOutdated: outdated } = read;
    if (review) keepReview(endOf(read), { review, outdated, host });
    if (read.editable && read.analysis === outbox.id.peek()) claim(read.analysis);
    shown.value = read;
  }

  function changeNodes(change: (old: Analysis["nodes"]) => Analysis["nodes"]): void {
    if (shown.value) shown.value = { ...shown.value, nodes: change(shown.value.nodes) };
  }

  function keepDrafts(kept: Drafts): void {
    drafts.value = kept;
    store("comments", outbox.id.peek(), Object.keys(kept).length ? kept : null);
  }

  const reload = async (): Promise<void> => show(...(await copies.ask("device", "analysis", {})));

  function inOrder<T>(job: () => Promise<T>): Promise<T> {
    const done = queue.then(job);
    queue = done.catch(() => {});
    return done;
  }

  function enqueue<T>(job: () => Promise<T>): Promise<T> {
    pending.value++;
    return inOrder(job).finally(() => pending.value--);
  }

  async function saveDraft(node: string, typed: string): Promise<void> {
    const { comment } = await copies.edit("comment", { node, comment: typed });
    changeNodes((nodes) => nodes.map((each) => (each.id === node ? { ...each, comment } : each)));
    const { [node]: latest, ...others } = drafts.value;
    if (latest === typed) keepDrafts(others);
  }

  /** A draft that is refused stays, to be tried again with the next. */
  function flush(): Promise<void> {
    return enqueue(async () => {
      stuck.value = false;
      for (const [node, typed] of Object.entries(drafts.value))
        await saveDraft(node, typed).catch((refusal) => {
          showRefusal(refusal);
          stuck.value = true;
        });
    });
  }

  /** Gives the move's node, and the one after its draws. */
  async function branch(node: string, seat: number, move: string): Promise<[string, string]> {
    const added = await copies.edit("branch", { node, seat, move });
    const known = new Set(shown.value?.nodes.map((each) => each.id));
    // A longer main line may have another result.
    if (added.plies !== shown.value?.plies) await reload();
    else changeNodes((nodes) => [...nodes, ...added.nodes.filter(({ id }) => !known.has(id))]);
    return [added.nodes[0]?.id ?? added.node, added.node];
  }

  async function addLine(node: string, moves: LogEntry[]): Promise<string[]> {
    const added: string[] = [];
    let end = node;
    for (const { actor, text } of moves) {
      const [head, next] = await branch(end, actor ?? 0, text);
      added.push(head);
      end = next;
    }
    return added;
  }

  async function setGlyph(node: string, glyph: number): Promise<void> {
    await copies.edit("glyph", { node, glyph });
    changeNodes((nodes) => nodes.map((each) => (each.id === node ? { ...each, glyph } : each)));
  }

  async function rename(naming: Naming): Promise<void> {
    const { name, group } = await copies.edit("nameAnalysis", naming);
    if (shown.value) shown.value = { ...shown.value, name, group };
  }

  /** The server is not troubled while the device's engine is still loading. */
  async function whereToThink(): Promise<Host> {
    if (engineHost.peek() === "device") await until(copies.mirror, (known) => known !== undefined);
    return engineHost.peek();
  }

  async function start(): Promise<void> {
    await copies.open();
    const nodes = new Set(shown.value?.nodes.map((node) => node.id));
    const typed = Object.entries(stored("comments", outbox.id.peek()) ?? {});
    keepDrafts(Object.fromEntries(typed.filter(([node]) => nodes.has(node))));
    flush();
    copies.catchUp();
  }

  start().catch((refusal) => {
    failure.value = refusal;
  });
  return {
    ...{ analysis, failure, outbox, drafts, stuck, pending },
    mirror: copies.mirror,
    catchUp: copies.catchUp,
    visit: async (node, viewer, plies) =>
      (await copies.ask("device", "visit", { node, viewer, plies }))[0],
    ask: async (...request) => (await copies.ask(await whereToThink(), ...request))[0],
    async review(options) {
      const end = shown.value ? endOf(shown.value) : "";
      const [{ plies, seats }, host] = await copies.ask(
        await whereToThink(),
        "review",
        {},
        options,
      );
      keepReview(end, { review: { plies, seats }, outdated: false, host });
    },
    branch: (node, seat, move) => enqueue(async () => (await branch(node, seat, move))[0]),
    addLine: (node, moves) => enqueue(() => addLine(node, moves)),
    setGlyph: (node, glyph) => enqueue(() => setGlyph(node, glyph)).catch(showRefusal),
    rename: (naming) => enqueue(() => rename(naming)).catch(showRefusal),
    remove() {
      keepDrafts({});
      const remove = () => deleteAnalysis(backend, outbox.id.peek());
      // With no mirror and no connection, an edit that is under way would hold it up.
      return backend.link.peek() === "offline" && !copies.mirror.peek()
        ? remove()
        : enqueue(remove);
    },
    reshape: (type, node) =>
      enqueue(() => copies.edit(type, { node }).then(reload)).catch(showRefusal),
    comment(node, text) {
      keepDrafts({ ...drafts.value, [node]: text });
      clearTimeout(typing);
      typing = setTimeout(flush, TYPING_PAUSE);
    },
    async record(form) {
      await flush();
      const host = (form.annotated && reviewed.value?.host) || "device";
      return (await copies.ask(host, "export", form))[0];
    },
    async latest() {
      const online = backend.link.peek() === "online";
      if (online) await outbox.send();
      const near = online && !outbox.waiting.peek() ? null : copies.mirror.peek();
      return near?.analysis ?? outbox.id.peek();
    },
    detach() {
      const mirror = copies.mirror.peek();
      if (!mirror) return undefined;
      keepAnalysis(mirror.analysis, { token: mirror.token });
      store("mirror", outbox.id.peek(), null);
      outbox.clear();
      return mirror.analysis;
    },
  };
}
