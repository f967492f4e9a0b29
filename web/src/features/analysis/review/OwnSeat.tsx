/** Which player the reader was. That seat's faults go to "My mistakes". */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { me } from "../../../lib/me";
import { preferences } from "../../../lib/preferences";
import type { Review } from "../../../protocol";
import { type FaultyGame, learnFrom } from "../../../shared/mistakes";
import { Field } from "../../../ui/Field";
import type { AnalysisContext } from "../context";
import { NO_SEAT, store, stored } from "../stored";
import { mainLineOf } from "../tree";
import { faultsOf } from "./Retry";

function faultyGame({ analysis, tree, names }: AnalysisContext, review: Review): FaultyGame {
  const texts = new Map(analysis.nodes.map(({ id, text }) => [id, text]));
  const nodes = mainLineOf(analysis).slice(1);
  const { game, options } = analysis;
  return {
    line: { game, seats: names.length, options, plies: nodes.map((id) => texts.get(id) ?? "") },
    end: nodes.at(-1) ?? "",
    faults: names
      .flatMap((_, seat) => faultsOf(review, seat))
      .map(({ node, ply, seat, best }) => {
        const played = tree.steps.get(node)?.head.entry?.text ?? "";
        return { node, after: ply - 1, seat, played, best: best.text };
      }),
  };
}

/** The one player who has the reader's name. */
function namesake(players: string[]): number {
  const own = (me.value?.name || preferences.value.name).trim().toLowerCase();
  const seats = players.flatMap((name, seat) => (own && name.toLowerCase() === own ? seat : []));
  return seats.length === 1 ? (seats[0] as number) : NO_SEAT;
}

export function OwnSeat(props: { context: AnalysisContext; review: Review }): JSX.Element {
  const { context, review } = props;
  const { analysis, names, w } = context;
  const [, redraw] = useState({});
  const ownSeat = () => stored("seat", analysis.analysis) ?? namesake(analysis.players);
  const seat = ownSeat();
  useEffect(() => {
    // The page stores the seat that was had at the table only once it is drawn.
    learnFrom(faultyGame(context, review), ownSeat());
    redraw({});
  }, [review, seat]);
  function choose(chosen: number): void {
    store("seat", analysis.analysis, chosen);
    learnFrom(faultyGame(context, review), chosen, true);
    redraw({});
  }
  return (
    <div class="own-seat">
      <Field label={w("ownSeat")}>
        <select value={seat} onChange={(event) => choose(Number(event.currentTarget.value))}>
          <option value={NO_SEAT}>{w("ownSeat.none")}</option>
          {names.map((name, each) => (
            <option key={each} value={each}>
              {name}
            </option>
          ))}
        </select>
      </Field>
      <a href="puzzles/mine">{w("ownSeat.help")}</a>
    </div>
  );
}
