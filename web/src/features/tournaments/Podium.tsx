import type { JSX } from "preact";
import { saveFile } from "../../lib/download";
import { Button } from "../../ui/Button";
import { Glyph } from "../../ui/Glyph";
import { useTournament } from "./context";
import "./standings.css";
import { nameOf, pointsText } from "./wording";

const FILES = [
  ["tournamentGames", "pgn", "application/x-chess-pgn"],
  ["tournamentStandings", "csv", "text/csv"],
] as const;

/** Equals stand on one step. */
export function Podium(): JSX.Element {
  const { event, words } = useTournament();
  const steps = [1, 2, 3]
    .map((place) => event.standings.filter(({ rank, points }) => rank === place && points > 0))
    .filter((step) => step.length);
  return (
    <ol class="event-podium" aria-label={words("podium")}>
      {steps.map((step) => {
        const { rank = 0, points = 0 } = step[0] ?? {};
        return (
          <li key={rank} data-rank={rank}>
            {rank === 1 && <Glyph name="crown" />}
            {step.map(({ player }) => (
              <bdi key={player}>{nameOf(event, player)}</bdi>
            ))}
            <div>
              <b>{rank}</b>
              <small>{words("pointsOf", { points: pointsText(points) })}</small>
            </div>
          </li>
        );
      })}
    </ol>
  );
}

export function Downloads(): JSX.Element {
  const { event, words, ask } = useTournament();
  const anyOnline = event.boards.some(({ table, ranks }) => table && ranks);
  async function save([request, extension, type]: (typeof FILES)[number]): Promise<void> {
    const answer = await ask(request, {});
    if (answer) saveFile(new File([answer.text], `${event.name}.${extension}`, { type }));
  }
  return (
    <div class="chips event-buttons">
      {FILES.slice(anyOnline ? 0 : 1).map((file) => (
        <Button key={file[1]} glyph="download" onClick={() => save(file)}>
          {words(`download.${file[1]}`)}
        </Button>
      ))}
    </div>
  );
}
