import { until } from "../lib/until";
import type { Backend, Refusal } from "./backend";
import { CANCELLED, OFFLINE } from "./backend";

const WAITS: Record<string, number> = { "too-fast": 250, busy: 1000 };

/** Repeats harmless requests until they are answered, through lost connections and a busy server. */
export async function withRetries<Answer>(
  backend: Backend,
  send: () => Promise<Answer>,
  signal?: AbortSignal,
  acrossConnections = true,
): Promise<Answer> {
  while (!signal?.aborted) {
    try {
      return await send();
    } catch (refusal) {
      const wait = WAITS[(refusal as Refusal).code];
      if (refusal === OFFLINE && acrossConnections)
        await until(backend.link, (state) => state === "online");
      else if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
      else throw refusal;
    }
  }
  throw CANCELLED;
}
