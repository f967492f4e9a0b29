import type { ComponentChildren, JSX } from "preact";
import type { Standing } from "../../protocol";
import { useTournament } from "./context";
import { Scroller, useHead } from "./controls";
import { entrantOf } from "./model";
import "./standings.css";
import { nameOf, numberText, pointsText } from "./wording";

/** Rank, name and points, and then the `heads` and `cells` of whoever shows it. */
export function StandingsTable(props: {
  rows: Standing[];
  heads?: ComponentChildren;
  cells?(standing: Standing): ComponentChildren;
}): JSX.Element {
  const { event, words } = useTournament();
  return (
    <table class="event-table">
      <thead>
        <tr>
          <th scope="col">
            <abbr title={words("column.rank")}>#</abbr>
          </th>
          <th scope="col" class="event-name">
            {words("column.player")}
          </th>
          <th scope="col">{words("column.points")}</th>
          {props.heads}
        </tr>
      </thead>
      <tbody>
        {props.rows.map((standing) => {
          const { player, rank, points, streak } = standing;
          const status = entrantOf(event, player)?.status;
          const away =
            event.status !== "finished" && (status === "paused" || status === "withdrawn");
          return (
            <tr key={player} data-mine={player === event.you.player}>
              <td>{rank}</td>
              <th scope="row" class="event-name">
                <bdi>{nameOf(event, player)}</bdi>{" "}
                {away && <small>{words(`player.${status}`)}</small>}
                {streak && event.status !== "finished" && (
                  <span class="badge event-streak" title={words("streak")}>
                    ×2
                  </span>
                )}
              </th>
              <td class="event-points">{pointsText(points)}</td>
              {props.cells?.(standing)}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Standings(): JSX.Element {
  const { event, words } = useTournament();
  const { tieBreaks, format, seats } = event;
  const [rows, more] = useHead(event.standings, 100);
  const heads = (
    <>
      {tieBreaks.map((tie) => (
        <th scope="col" key={tie}>
          <abbr title={words(`tie.${tie}`)}>{words(`tie.${tie}.short`)}</abbr>
        </th>
      ))}
      <th scope="col" class="event-games">
        {words("column.games")}
      </th>
    </>
  );
  const cells = ({ ties, games }: Standing): JSX.Element => (
    <>
      {ties.map((value, index) => (
        <td key={index}>{numberText(value)}</td>
      ))}
      <td class="event-games">{games}</td>
    </>
  );
  return (
    <>
      <Scroller label={words("tab.standings")}>
        <StandingsTable {...{ rows, heads, cells }} />
      </Scroller>
      {more}
      <div class="listing listing-note">
        <p>
          {words(`points.${format}`)} {seats > 2 && words("points.share")} {words("tie.order")}
        </p>
        <ol class="event-ties">
          {tieBreaks.map((tie) => (
            <li key={tie}>
              <b>
                {words(`tie.${tie}`)} ({words(`tie.${tie}.short`)})
              </b>{" "}
              {words(`tie.${tie}.about`)}
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
