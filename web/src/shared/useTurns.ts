import { useEffect, useState } from "preact/hooks";
import { useBackend } from "../backend/context";
import { hasServer } from "../lib/host";
import type { Requests } from "../protocol";

export type Turn = Requests["turns"][1]["turns"][number] & { receivedAt: number };

/** The games by days that wait for me, the most urgent first; null until that is known. */
export function useTurns(): Turn[] | null {
  const backend = useBackend();
  const [turns, setTurns] = useState<Turn[] | null>(null);
  const online = hasServer && backend.link.value === "online";
  useEffect(() => {
    if (!online) return;
    const read = () =>
      backend.request("turns", {}).then(
        (answer) =>
          setTurns(answer.turns.map((turn) => ({ ...turn, receivedAt: performance.now() }))),
        () => setTurns((known) => known ?? []),
      );
    read();
    return backend.listen("turnsChanged", read);
  }, [backend, online]);
  return turns;
}
