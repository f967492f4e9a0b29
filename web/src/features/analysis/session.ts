/** One analysis, and the queue that sees each edit of it to the server. */

import type { ReadonlySignal } from "@preact/signals";
import { signal } from "@preact/signals";
import type { Backend, Refusal } from "../../backend/backend";
import { withRetries } from "../../backend/retry";
import { recall, remember } from "../../lib/storage";
import type { Analysis, Requests, Review } from "../../protocol";
import { makeAnalysis, tokenFor } from "../../shared/analyses";
import { showRefusal } from "../../ui/Toast";

const TYPING_PAUSE = 600;

type Drafts = Record<string, string>;

export type ExportForm = Omit<Requests["export"][0], "analysis">;

export interface Session {
  analysis: ReadonlySignal<Analysis | null>;
  failure: ReadonlySignal<Refusal | null>;
  /** Comments that the server does not have yet, by node. They outlast a reload. */
  drafts: ReadonlySignal<Drafts>;
  /** The server has refused one of them. */
  stuck: ReadonlySignal<boolean>;
  /** How many edits are on their way. */
  pending: ReadonlySignal<number>;
  /** Gives the move's node. */
  branch(node: string, seat: number, move: string): Promise<string>;
  reshape(type: "promote" | "prune", node: string): Promise<void>;
  comment(node: string, text: string): void;
  /** The PGN, with every edit made so far. */
  record(form: ExportForm): Promise<Requests["export"][1]>;
  keepReview(review: Review): void;
}

export function createSession(backend: Backend, firstId: string): Session {
  let id = firstId;
  let editable = false;
  let queue: Promise<unknown> = Promise.resolve();
  let typing: ReturnType<typeof setTimeout> | undefined;
  const analysis = signal<Analysis | null>(null);
  const failure = signal<Refusal | null>(null);
  const drafts = signal<Drafts>({});
  const pending = signal(0);
  const stuck = signal(false);
  const draftsKey = (): string => `waggle.comments.${id}`;

  function change(part: (old: Analysis) => Partial<Analysis>): void {
    if (analysis.value) analysis.value = { ...analysis.value, ...part(analysis.value) };
  }

  function keepDrafts(kept: Drafts): void {
    drafts.value = kept;
    remember(draftsKey(), Object.keys(kept).length ? kept : null);
  }

  async function load(): Promise<void> {
    const loaded = await withRetries(backend, () =>
      backend.request("analysis", { analysis: id, token: tokenFor(id) }),
    );
    const nodes = new Set(loaded.nodes.map((node) => node.id));
    const typed = Object.entries(recall<Drafts>(draftsKey()) ?? {});
    editable = loaded.editable;
    keepDrafts(Object.fromEntries(typed.filter(([node]) => nodes.has(node))));
    analysis.value = loaded;
  }

  /** A visitor's edits go to a copy, which takes the original's place on the page. */
  async function ownCopy(): Promise<void> {
    const copy = await withRetries(backend, () => makeAnalysis(backend, { analysis: id }));
    remember(draftsKey(), null);
    id = copy;
    keepDrafts(drafts.value);
    await load();
  }

  function enqueue<T>(job: () => Promise<T>): Promise<T> {
    pending.value++;
    const done = queue.then(job).finally(() => pending.value--);
    queue = done.catch(() => {});
    return done;
  }

  async function edit<T>(
    send: (fields: { analysis: string; token: string }) => Promise<T>,
  ): Promise<T> {
    if (!editable) await ownCopy();
    return withRetries(backend, () => send({ analysis: id, token: tokenFor(id) ?? "" }));
  }

  async function saveDraft(node: string, typed: string): Promise<void> {
    const { comment } = await edit((own) =>
      backend.request("comment", { ...own, node, comment: typed }),
    );
    change(({ nodes }) => ({
      nodes: nodes.map((each) => (each.id === node ? { ...each, comment } : each)),
    }));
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

  async function branch(node: string, seat: number, move: string): Promise<string> {
    const added = await edit((own) => backend.request("branch", { ...own, node, seat, move }));
    const known = new Set(analysis.value?.nodes.map((each) => each.id));
    // A longer main line may have another result, and outdates the review.
    if (added.plies !== analysis.value?.plies) await load();
    else
      change(({ nodes }) => ({
        nodes: [...nodes, ...added.nodes.filter((each) => !known.has(each.id))],
      }));
    return added.nodes[0]?.id ?? added.node;
  }

  load().then(flush, (refusal) => {
    failure.value = refusal;
  });
  return {
    analysis,
    failure,
    drafts,
    stuck,
    pending,
    branch: (node, seat, move) => enqueue(() => branch(node, seat, move)),
    reshape: (type, node) =>
      enqueue(() => edit((own) => backend.request(type, { ...own, node })).then(load)).catch(
        showRefusal,
      ),
    comment(node, text) {
      keepDrafts({ ...drafts.value, [node]: text });
      clearTimeout(typing);
      typing = setTimeout(flush, TYPING_PAUSE);
    },
    async record(form) {
      await flush();
      return withRetries(backend, () => backend.request("export", { analysis: id, ...form }));
    },
    keepReview: (review) => change(() => ({ review, reviewOutdated: false })),
  };
}
