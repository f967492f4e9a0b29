/** At the end of a game against bots: what it did to "Match me", and a game at the new rating. */

import type { JSX } from "preact";
import { useBackend } from "../../../backend/context";
import { signed, t } from "../../../lib/i18n/locale";
import { ratingAfter, resultsIn } from "../../../lib/matchMe";
import { useLoaded } from "../../../lib/useLoaded";
import type { PlayerSetup } from "../../../protocol";
import { createTable } from "../../../shared/createTable";
import { Button } from "../../../ui/Button";
import { countGames } from "../results";
import type { Table } from "./context";

export default function MatchNote({ table }: { table: Table }): JSX.Element | null {
  const { state, name, info } = table;
  const backend = useBackend();
  const results = useLoaded(async () => {
    await countGames(backend, (await backend.request("list", { tables: [state.table] })).tables);
    return resultsIn(name);
  }, [state.table]);
  if (typeof results === "string" || !info.ladder) return null;
  const index = results.findIndex((result) => result.table === state.table);
  if (index < 0) return null;
  const rating = ratingAfter(results.slice(0, index + 1), info.ladder);
  const change = rating - ratingAfter(results.slice(0, index), info.ladder);

  /** As in a rematch, the seats move round. */
  function playOn(): Promise<void> {
    const seats = state.seats.map(({ players: [me] }): PlayerSetup[] => [
      me ? { kind: "here", name: me.name } : { kind: "bot", rating },
    ]);
    seats.push(...seats.splice(0, 1));
    const { options, clock, pause } = state;
    return createTable(backend, name, { game: name, seats, options, clock, pause });
  }
  return (
    <div class="match-note">
      <span role="status">
        {t("match")}: <strong>{rating}</strong>{" "}
        <span class="rating-change" data-falls={change < 0}>
          {signed(change)}
        </span>
      </span>
      {index === results.length - 1 && !state.tournament && (
        <Button quiet glyph="bot" onClick={playOn}>
          {t("match.play", { rating })}
        </Button>
      )}
    </div>
  );
}
