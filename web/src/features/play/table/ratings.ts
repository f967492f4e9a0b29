/** The ratings at a rated table. */

import { useBackend } from "../../../backend/context";
import { useLoaded } from "../../../lib/useLoaded";
import type { SeatResult, TableState } from "../../../protocol";

export function useRatings({ table, rated, status }: TableState): SeatResult[] {
  const backend = useBackend();
  const loaded = useLoaded(
    async () => (rated ? (await backend.request("tableRatings", { table })).players : []),
    [table, status === "over", backend.link.value],
  );
  return typeof loaded === "string" ? [] : loaded;
}
