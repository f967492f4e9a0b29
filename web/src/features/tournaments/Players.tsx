import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PlayerName } from "../../shared/players";
import { Button } from "../../ui/Button";
import { useTournament } from "./context";
import { ActDialog, useHead } from "./controls";
import { entrantOf } from "./model";
import { AddNames } from "./organiser/AddNames";
import { PlayerActs } from "./organiser/PlayerActs";
import { nameOf } from "./wording";

export function Players(): JSX.Element {
  const { event, words } = useTournament();
  const { organiser } = event.you;
  const [chosen, choose] = useState<number | null>(null);
  const managed = entrantOf(event, chosen);
  const listed = event.players.filter(({ status }) => organiser || status !== "removed");
  const [shown, more] = useHead(
    listed.sort((one, other) => one.name.localeCompare(other.name)),
    100,
  );
  const offeredAtDesk = event.status === "open" && event.settings.real && !event.draft;
  return (
    <>
      <div class="listing-head">
        <h2>{words("playerCount", { count: event.standings.length })}</h2>
        {organiser && event.status !== "finished" && !offeredAtDesk && <AddNames />}
      </div>
      {!listed.length && <p class="event-empty">{words("players.none")}</p>}
      <ul class="rows event-players">
        {shown.map((entrant) => {
          const { player, name, status, typed, bye } = entrant;
          return (
            <li key={player} data-mine={player === event.you.player}>
              <div class="row-text">
                {typed ? <bdi class="player">{name}</bdi> : <PlayerName player={entrant} />}
                {typed && !event.settings.real && <small>{words("player.typed")}</small>}
                {status !== "active" && <small>{words(`player.${status}`)}</small>}
                {bye && <small>{words("player.bye")}</small>}
              </div>
              {organiser && (
                <Button
                  quiet
                  glyph="menu"
                  label={words("manage.player", { name })}
                  onClick={() => choose(player)}
                />
              )}
            </li>
          );
        })}
      </ul>
      {more}
      {managed && (
        <ActDialog title={nameOf(event, managed.player)} onClose={() => choose(null)}>
          <PlayerActs entrant={managed} />
        </ActDialog>
      )}
    </>
  );
}
