import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { TournamentAct } from "../../protocol";
import { Button } from "../../ui/Button";
import { useTournament } from "./context";
import { actText, boardTitle, dateText } from "./wording";

export function Log(): JSX.Element {
  const { event, words, ask } = useTournament();
  // The state has only the latest lines, so those that leave it are kept here.
  const known = useRef(new Map<number, TournamentAct>()).current;
  const [, redraw] = useState(0);
  for (const line of event.log) known.set(line.act, line);
  const lines: TournamentAct[] = [];
  for (let line = event.log[0]; line; line = known.get(line.act - 1)) lines.push(line);
  const before = lines.at(-1)?.act ?? 1;
  async function readEarlier(): Promise<void> {
    for (const line of (await ask("tournamentLog", { before }))?.log ?? [])
      known.set(line.act, line);
    redraw(known.size);
  }
  return (
    <>
      <ol class="rows event-log">
        {lines.map((line) => (
          <li key={line.act}>
            <div class="row-text">
              {actText(event, line, words)}
              <small>
                {[
                  line.board && boardTitle(event, line, words),
                  words(`by.${line.by}`),
                  dateText(line.time),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </div>
          </li>
        ))}
      </ol>
      {before > 1 && <Button onClick={readEarlier}>{words("more")}</Button>}
    </>
  );
}
