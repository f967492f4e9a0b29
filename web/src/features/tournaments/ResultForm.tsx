import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TournamentBoard } from "../../protocol";
import { Button } from "../../ui/Button";
import { Question } from "../../ui/Dialog";
import { Choice } from "../../ui/Field";
import { useTournament } from "./context";
import { Form } from "./controls";
import { namesOf, resultText } from "./wording";

/** The ranks that a board of two can have, in the order of its seats. */
export const RESULTS_OF_TWO = [
  [1, 2],
  [1, 1],
  [2, 1],
];

/** Equals share a place, and the places after them are skipped. */
function tidied(ranks: number[]): number[] {
  return ranks.map((rank) => 1 + ranks.filter((other) => other < rank).length);
}

function Places(props: {
  names: string[];
  first?: number[];
  send(ranks: number[]): Promise<unknown>;
}): JSX.Element {
  const { names } = props;
  const { words } = useTournament();
  const [ranks, setRanks] = useState(props.first ?? names.map(() => 0));
  return (
    <Form onSubmit={() => props.send(tidied(ranks))}>
      <p class="listing-note">{words("result.places")}</p>
      {names.map((name, seat) => (
        <Choice<number>
          key={seat}
          legend={name}
          value={ranks[seat] ?? 0}
          choices={names.map((_, index) => [index + 1, String(index + 1)])}
          onChange={(rank) => setRanks(ranks.map((old, at) => (at === seat ? rank : old)))}
        />
      ))}
      <Button primary type="submit" disabled={ranks.includes(0)}>
        {words("result.save")}
      </Button>
    </Form>
  );
}

/** A player's report, or the organiser's ruling. Only one that ends a game under way is asked about. */
export function ResultForm(props: {
  board: TournamentBoard;
  request: "reportResult" | "setResult";
}): JSX.Element {
  const { board, request } = props;
  const { event, words, act } = useTournament();
  const [asked, setAsked] = useState<number[]>();
  const names = namesOf(event, board.numbers);
  const save = (ranks: number[]) => act(request, { board: board.board, ranks });
  const send = async (ranks: number[]) =>
    board.table && !board.ranks ? setAsked(ranks) : save(ranks);
  const known = board.ranks ?? board.report?.ranks;
  const choice = (ranks: number[]): JSX.Element => (
    <Button
      key={ranks.join()}
      aria-pressed={ranks.join() === known?.join()}
      onClick={() => send(ranks)}
    >
      {resultText(names, ranks, words)}
    </Button>
  );
  return (
    <div class="event-results">
      {names.length === 2 ? (
        RESULTS_OF_TWO.map(choice)
      ) : (
        <Places {...{ names, send }} first={known} />
      )}
      {request === "setResult" && choice(names.map(() => 0))}
      {asked && (
        <Question
          title={words("result.endQuestion")}
          text={words("result.endWarning", { result: resultText(names, asked, words) })}
          label={words("result.save")}
          action={() => save(asked)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </div>
  );
}
