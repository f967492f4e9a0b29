/** The backend that is a server, over a WebSocket that comes back by itself when it is lost. */

import ReconnectingSocket from "partysocket/ws";
import type { Backend, Refusal } from "./backend";
import { createChannel } from "./channel";

const FIRST_RETRY = 250;
const LAST_RETRY = 8000;
/** After this much silence we ping, and after as much again the link is taken for dead. */
const SILENCE = 8000;
/** In a game, a node that froze must be left before the player's clock runs again. */
const SILENCE_IN_GAME = 1500;
const WAIT_IN_GAME = 2500;
/** The tries that get so short a wait. A link that fails them all may only be slow. */
const QUICK_TRIES = 4;
/** What a proxy answers for a server that it cannot reach. */
const GATEWAY_ERRORS = [502, 504];

/** Fails unless a server answers. One that is unwell, and says 503, is still there to talk to. */
async function findServer(base: URL, wait: number): Promise<{ well: boolean }> {
  const options = { cache: "no-store", signal: AbortSignal.timeout(wait) } as const;
  const { status, ok } = await fetch(new URL("healthz", base), options);
  if (GATEWAY_ERRORS.includes(status)) throw new Error("the proxy has no server");
  return { well: ok };
}

const NEW_COOKIE = "waggle-cookie";

/** A socket is whoever its handshake's cookie was, so a new cookie needs a new one. */
export function reopenSockets(): void {
  dispatchEvent(new Event(NEW_COOKIE));
}

/** Connects to the server whose pages are under `base`. */
export function createSocketBackend(base: URL): Backend {
  const { backend, receive, lose } = createChannel((text) => socket.send(text));
  let watch: ReturnType<typeof setTimeout> | undefined;
  let inGame = false;
  /** Since the last message. */
  let tries = 0;
  /** How many sockets may be tried before a server must be found again. */
  let credit = 1;
  /** Those sockets ask for a node that can store. */
  let choosy = false;
  let socket = open();

  const patience = () => (inGame && tries <= QUICK_TRIES ? WAIT_IN_GAME : SILENCE);

  function afterSilence(wait: number, action: () => void): void {
    clearTimeout(watch);
    watch = setTimeout(action, wait);
  }

  /**
   * Firefox holds back a socket for up to a minute after others have failed, but never a fetch. Two
   * sockets follow each, or a proxy that takes two nodes in turn could give every one to the same.
   */
  async function address(isWanted: () => boolean): Promise<string> {
    tries++;
    if (!credit) {
      await findServer(base, patience());
      credit = 2;
      choosy = false;
    }
    credit--;
    if (isWanted()) afterSilence(patience(), reopen);
    return new URL(choosy ? "ws?well" : "ws", base).href.replace("http", "ws");
  }

  function open(): ReconnectingSocket {
    // The jitter keeps a restarted server from being met by everyone at once.
    const jitter = 0.75 + Math.random() / 2;
    const url = () => address(() => opened === socket);
    const opened: ReconnectingSocket = new ReconnectingSocket(url, null, {
      minReconnectionDelay: FIRST_RETRY * jitter,
      maxReconnectionDelay: LAST_RETRY * jitter,
      reconnectionDelayGrowFactor: 2,
      connectionTimeout: SILENCE,
      // Whether a request is safe to send again is for its sender to say.
      maxEnqueuedMessages: 0,
    });
    opened.onopen = () => afterSilence(patience(), reopen);
    opened.onmessage = ({ data }) => {
      tries = credit = 0;
      receive(data);
      afterSilence(inGame ? SILENCE_IN_GAME : SILENCE, probe);
    };
    opened.onclose = opened.onerror = lost;
    return opened;
  }

  function lost(): void {
    clearTimeout(watch);
    lose();
  }

  /** With a new socket, since the old one's `reconnect` would sit out a wait that has begun. */
  function reopen(): void {
    socket.onclose = socket.onerror = null;
    socket.close();
    lost();
    socket = open();
  }

  function tryAnotherNode(mustBeWell = false): void {
    credit = 2;
    choosy = mustBeWell;
    reopen();
  }

  /** If no node is well, this one is as good as any, and can at least say what is wrong. */
  async function leaveIfAnotherIsWell(): Promise<void> {
    const cutOff = socket;
    const found = await findServer(base, patience()).catch(() => null);
    if (found?.well && socket === cutOff) tryAnotherNode(true);
  }

  function probe(): void {
    afterSilence(patience(), tryAnotherNode);
    backend.request("ping", {}).then(
      ({ cutOff }) => {
        if (cutOff) leaveIfAnotherIsWell();
      },
      () => {},
    );
  }

  const request: Backend["request"] = (type, fields, options) => {
    if (type === "leave") inGame = false;
    const answer = backend.request(type, fields, options);
    answer.catch(({ code }: Refusal) => {
      if (code === "store-down") leaveIfAnotherIsWell();
    });
    return answer;
  };

  /** A phone that wakes should not sit out the back-off, nor trust a socket that slept. */
  function checkNow(): void {
    if (backend.link.peek() === "offline") reopen();
    else if (backend.link.peek() === "online") probe();
  }

  backend.subscribe(({ status, you }) => {
    inGame = status !== "over" && you.seats.length > 0;
  });
  addEventListener(NEW_COOKIE, reopen);
  addEventListener("online", checkNow);
  document.addEventListener("visibilitychange", () => document.hidden || checkNow());
  return { ...backend, request };
}
