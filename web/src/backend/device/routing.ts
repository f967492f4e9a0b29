/**
 * Sends a link's long work to a second node, since a step of it cannot be interrupted, and would
 * hold up moves and edits. The two nodes share nothing but the store.
 */

/** These need nothing of their connection, as `index` needs its upload. */
const LONG = ["evaluate", "judge", "review", "solve", "comb", "attempt"];
/** Later requests do not wait for these. */
const STEPPING_ASIDE = ["hint", "index"];

interface Heading {
  type?: string;
  id?: number;
  request?: number;
}

function heading(text: string): Heading {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

export interface Router {
  send(text: string): void;
  fromMain(text: string): void;
  fromStudy(text: string): void;
}

type Send = (text: string) => void;

export function createRouter(toMain: Send, toStudy: Send, toClient: Send): Router {
  const atMain = new Set<number>();
  const atStudy = new Set<number | undefined>();
  /** Each waits for the answers to the requests before it, which may have changed what it reads. */
  const held: { text: string; after: number[] }[] = [];

  function release(): void {
    while (held[0] && !held[0].after.some((id) => atMain.has(id))) {
      toStudy(held[0].text);
      held.shift();
    }
  }

  function send(text: string): void {
    const { type = "", id, request } = heading(text);
    if (LONG.includes(type) || (type === "cancel" && atStudy.has(request))) {
      atStudy.add(id);
      held.push({ text, after: [...atMain] });
      release();
      return;
    }
    // A request with a bad id is refused without one.
    const isAwaited = Number.isSafeInteger(id) && Number(id) > 0 && !STEPPING_ASIDE.includes(type);
    if (isAwaited) atMain.add(Number(id));
    toMain(text);
  }

  /** Passes a message on, and gives the id that it answers. The service writes those two first. */
  function pass(text: string): number | undefined {
    toClient(text);
    const id = /^\{"type":"(?:ok|error)","id":(\d+)/.exec(text)?.[1];
    return id ? Number(id) : undefined;
  }

  return {
    send,
    fromMain(text) {
      if (atMain.delete(pass(text) ?? 0)) release();
    },
    fromStudy(text) {
      if (!text.startsWith('{"type":"hello"')) atStudy.delete(pass(text));
    },
  };
}
