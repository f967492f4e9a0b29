import { useEffect, useMemo, useState } from "preact/hooks";
import { useBackend } from "../../backend/context";
import type { Requests, TableState } from "../../protocol";

export type ChatState = Requests["chat"][1];

/** The joined table's chat, kept fresh, and a function that reads it again. */
export function useChat({ table, status, you }: TableState): [ChatState | null, () => void] {
  const backend = useBackend();
  const [chat, setChat] = useState<ChatState | null>(null);
  // However fast lines come, one request is under way at a time.
  const read = useMemo(() => {
    let reading = false;
    let stale = false;
    return async (): Promise<void> => {
      stale = true;
      if (reading) return;
      for (reading = true; stale; ) {
        stale = false;
        await backend.request("chat", { table }).then(setChat, () => {});
      }
      reading = false;
    };
  }, [backend, table]);
  useEffect(() => {
    read();
    return backend.listen("chatChanged", read);
  }, [read, backend.link.value, status === "over", status === "waiting", you.seats.length]);
  return [chat, read];
}
