import { until } from "../lib/store";
import { CANCELLED, link, OFFLINE, type Refusal } from "./connection";

const WAITS: Record<string, number> = { "too-fast": 250, busy: 1000 };

/** Repeats harmless requests until they are answered, through lost connections and a busy server. */
export async function withRetries<Answer>(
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
        await until(link, (state) => state === "online");
      else if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
      else throw refusal;
    }
  }
  throw CANCELLED;
}
