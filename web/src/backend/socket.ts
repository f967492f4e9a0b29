/** The backend that is a server, over a WebSocket that comes back by itself when it is lost. */

import ReconnectingSocket from "partysocket/ws";
import type { Backend } from "./backend";
import { createChannel } from "./channel";

const FIRST_RETRY = 250;
const LAST_RETRY = 8000;
/** After this much silence we ping, and after as much again the link is taken for dead. */
const SILENCE = 8000;
/** What a proxy answers for a server that it cannot reach. */
const GATEWAY_ERRORS = [502, 504];

/** Fails unless the server answers. One that is unwell, and says 503, is still there to talk to. */
async function findServer(base: URL): Promise<void> {
  const options = { cache: "no-store", signal: AbortSignal.timeout(SILENCE) } as const;
  const { status } = await fetch(new URL("healthz", base), options);
  if (GATEWAY_ERRORS.includes(status)) throw new Error("the proxy has no server");
}

/** Connects to the server whose pages are under `base`. */
export function createSocketBackend(base: URL): Backend {
  const { backend, receive, lose } = createChannel((text) => socket.send(text));
  let socket = open();
  let watch: ReturnType<typeof setTimeout> | undefined;

  function afterSilence(action: () => void): void {
    clearTimeout(watch);
    watch = setTimeout(action, SILENCE);
  }

  /** Firefox holds back a socket for up to a minute after others have failed, but never a fetch. */
  async function address(): Promise<string> {
    if (backend.link.peek() === "offline") await findServer(base);
    return new URL("ws", base).href.replace("http", "ws");
  }

  function open(): ReconnectingSocket {
    // The jitter keeps a restarted server from being met by everyone at once.
    const jitter = 0.75 + Math.random() / 2;
    const opened = new ReconnectingSocket(address, null, {
      minReconnectionDelay: FIRST_RETRY * jitter,
      maxReconnectionDelay: LAST_RETRY * jitter,
      reconnectionDelayGrowFactor: 2,
      connectionTimeout: SILENCE,
      // Whether a request is safe to send again is for its sender to say.
      maxEnqueuedMessages: 0,
    });
    opened.onopen = () => afterSilence(reopen);
    opened.onmessage = ({ data }) => {
      afterSilence(probe);
      receive(data);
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

  function probe(): void {
    afterSilence(reopen);
    backend.request("ping", {}).catch(() => {});
  }

  /** A phone that wakes should not sit out the back-off, nor trust a socket that slept. */
  function checkNow(): void {
    if (backend.link.peek() === "offline") reopen();
    else if (backend.link.peek() === "online") probe();
  }

  addEventListener("online", checkNow);
  document.addEventListener("visibilitychange", () => document.hidden || checkNow());
  return backend;
}
