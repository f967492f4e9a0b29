/** The end of a round: the hands that were left, and each round's points. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isNews } from "../../board/browsing";
import { listOf, scoreText, signed } from "../../lib/i18n/locale";
import { Button } from "../../ui/Button";
import { isForWinning, type Props, pointsByRound, spoken } from "./model";
import { explainResult } from "./summary";
import { LooseTile } from "./Tile";

function Hands({ view, log, names, t }: Props): JSX.Element {
  const shown = log.at(-1)?.notes.filter(({ code }) => code === "hand-shown") ?? [];
  // The server shows the hands that have tiles, in the order of the seats.
  const holders = view.hands.filter(({ count }) => count > 0);
  return (
    <ul class="tri-hands">
      {view.hands.map((hand, seat) => (
        <li key={seat}>
          <bdi style={{ color: `var(--seat-${seat})` }}>{names[seat]}</bdi>
          <span>
            {hand.count
              ? t("sheet.worth", { count: shown[holders.indexOf(hand)]?.args[2] ?? 0 })
              : t("sheet.out")}
          </span>
          <div>
            {hand.tiles.map((tile, index) => (
              <span key={tile} role="img" aria-label={t("tile", { numbers: spoken(tile) })}>
                <LooseTile face={tile} up={index % 2 === 0} width={48} />
              </span>
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** A row for each seat, so that names have room. The total comes first, as many rounds scroll. */
function Points({ log, names, t }: Props): JSX.Element {
  const rounds = pointsByRound(log, names.length);
  return (
    <table>
      <thead>
        <tr>
          <td />
          <th scope="col">{t("sheet.total")}</th>
          {rounds.map((_, index) => (
            <th key={index} scope="col">
              <span class={index ? "visually-hidden" : undefined}>{t("sheet.round")}</span>{" "}
              {index + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {names.map((name, seat) => {
          const points = rounds.map((round) => round[seat] ?? 0);
          return (
            <tr key={seat}>
              <th scope="row" style={{ color: `var(--seat-${seat})` }}>
                <bdi>{name}</bdi>
              </th>
              <td class="tri-total">{scoreText(points.reduce((sum, each) => sum + each, 0))}</td>
              {points.map((each, index) => (
                <td key={index}>{scoreText(each)}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Who won the game, if it ended here. That need not be who won its last round. */
function champions({ table, live, names }: Props): string[] {
  if (!live || table.status !== "over" || table.ending) return [];
  const first = Math.min(...table.seats.map(({ rank }) => rank));
  return names.filter((_, seat) => table.seats[seat]?.rank === first);
}

/** Lies over the table, and can be put aside to look at that. */
export function ScoreSheet(props: { board: Props; winner: number }): JSX.Element {
  const { board, winner } = props;
  const { view, log, names, explain, t } = board;
  const [open, setOpen] = useState(isNews(board, log.at(-1)));
  const awards = log.at(-1)?.notes.filter(isForWinning) ?? [];
  const round = t("sheet.won", { name: names[winner] ?? "", round: view.round });
  const winners = champions(board);
  return (
    <>
      {open && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <section class="tri-sheet" aria-label={t("sheet")} tabIndex={0}>
          <h2>{winners.length ? t("sheet.game", { name: listOf(winners) }) : round}</h2>
          {winners.length > 0 && (
            <>
              <p>{explainResult({ ...board, seats: board.table.seats }, t)}</p>
              <p>{round}</p>
            </>
          )}
          <p>{awards.map((note) => `${explain(note)} ${signed(note.points)}`).join(" · ")}</p>
          <Points {...board} />
          <Hands {...board} />
        </section>
      )}
      <Button class="tri-sheet-toggle" onClick={() => setOpen(!open)}>
        {t(open ? "sheet.hide" : "sheet")}
      </Button>
    </>
  );
}
