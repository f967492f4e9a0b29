/** What the organiser can do to one board. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../../backend/context";
import { t } from "../../../lib/i18n/locale";
import { HOUR, spanText } from "../../../lib/span";
import type { TournamentBoard } from "../../../protocol";
import { StrengthField } from "../../../shared/StrengthField";
import { botFor } from "../../../shared/strength";
import { Button } from "../../../ui/Button";
import { Field } from "../../../ui/Field";
import { useTournament } from "../context";
import { AskFirst, Form, Select } from "../controls";
import { isByDays, isBye, isDraft, isInPlay, unseated } from "../model";
import { ResultForm } from "../ResultForm";
import { choicesOf } from "../wording";

const EXTRA_TIMES = [60000, 120000, 300000];
const EXTRA_TIMES_BY_DAYS = [HOUR, 12 * HOUR, 24 * HOUR];
const EVERYBODY = 0;
/** No player has this number. */
const A_BOT = 0;

interface Props {
  board: TournamentBoard;
}

const peopleAt = ({ numbers }: TournamentBoard): number[] => numbers.filter((player) => player > 0);

function Forfeits({ board }: Props): JSX.Element {
  const { event, words, act } = useTournament();
  const present = peopleAt(board).filter(
    (player) => !board.absent?.includes(board.numbers.indexOf(player)),
  );
  return (
    <Field group label={words("forfeit.title")}>
      <div class="chips">
        {choicesOf(event, present).map(([player, name]) => (
          <AskFirst
            key={player}
            glyph="flag"
            text={words("forfeit", { name })}
            question={words("forfeit.question", { name })}
            warning={words("forfeit.warning")}
            action={() => act("forfeitPlayer", { board: board.board, player })}
          />
        ))}
      </div>
    </Field>
  );
}

function ExtraTime({ board }: Props): JSX.Element {
  const { event, words, act } = useTournament();
  const [player, setPlayer] = useState(EVERYBODY);
  const add = (time: number) =>
    act("addTime", { board: board.board, player: player || undefined, seconds: time / 1000 });
  return (
    <div class="event-time">
      <Select
        label={words("time.for")}
        value={player}
        choices={[[EVERYBODY, words("time.everybody")], ...choicesOf(event, peopleAt(board))]}
        onChange={setPlayer}
      />
      {(isByDays(event) ? EXTRA_TIMES_BY_DAYS : EXTRA_TIMES).map((time) => (
        <Button key={time} onClick={() => add(time)}>
          +{spanText(time)}
        </Button>
      ))}
    </div>
  );
}

function Swap({ board }: Props): JSX.Element | null {
  const { event, words, act } = useTournament();
  const [player, setPlayer] = useState(peopleAt(board)[0] ?? 0);
  const [chosen, setChosen] = useState<number>();
  const active = event.players
    .filter((each) => each.status === "active" && each.player !== player)
    .map((each) => each.player);
  const others = choicesOf(event, active);
  const other = active.find((each) => each === chosen) ?? others[0]?.[0];
  if (!other) return null;
  return (
    <Form class="event-inline" onSubmit={() => act("swapPlayers", { player, other })}>
      <Select
        label={words("swap.player")}
        value={player}
        choices={choicesOf(event, peopleAt(board))}
        onChange={setPlayer}
      />
      <Select label={words("swap.other")} value={other} choices={others} onChange={setChosen} />
      <Button type="submit">{words("swap")}</Button>
    </Form>
  );
}

function Fill({ board }: Props): JSX.Element | null {
  const { event, words, act } = useTournament();
  const free = unseated(event)
    .map(({ player }) => player)
    .filter((player) => !board.numbers.includes(player));
  const info = useBackend().games.value.find(({ name }) => name === event.game);
  const choices = choicesOf(event, free);
  if (!board.real && !event.settings.real && board.numbers.length < event.seats)
    choices.push([A_BOT, t("seat.bot")]);
  const [who, setWho] = useState(free[0] ?? A_BOT);
  const [strength, setStrength] = useState(3);
  if (!choices.length || !info) return null;
  const filler = who === A_BOT ? botFor(info, strength) : { player: who };
  return (
    <Form class="event-inline" onSubmit={() => act("fillSeat", { board: board.board, ...filler })}>
      <Select label={words("fill.who")} value={who} choices={choices} onChange={setWho} />
      <Button type="submit">{words("fill")}</Button>
      {who === A_BOT && <StrengthField info={info} value={strength} onChange={setStrength} />}
    </Form>
  );
}

function BeforePlay({ board }: Props): JSX.Element {
  const { event, words, act } = useTournament();
  const latest = board.round === event.round;
  const swiss = latest && event.format === "swiss";
  const people = peopleAt(board);
  const [player = 0, other = 0] = people;
  return (
    <div class="listing">
      {swiss && people.length < event.seats && <Fill board={board} />}
      {swiss && <Swap board={board} />}
      {latest && !swiss && people.length === 2 && (
        <Button onClick={() => act("swapPlayers", { player, other })}>{words("swap.sides")}</Button>
      )}
      {!isBye(board) && people.length === board.numbers.length && (
        <Button onClick={() => act("setBoard", { board: board.board, real: !board.real })}>
          {words(board.real ? "makeOnline" : "makeReal")}
        </Button>
      )}
    </div>
  );
}

export function BoardActs({ board }: Props): JSX.Element {
  const { event, words } = useTournament();
  if (isBye(board) || isDraft(event, board)) return <BeforePlay board={board} />;
  const playing = isInPlay(event, board);
  return (
    <>
      <Field group label={words(playing ? "result.set" : "result.correct")}>
        <ResultForm board={board} request="setResult" />
      </Field>
      {playing && <Forfeits board={board} />}
      {playing && board.table && event.clock && <ExtraTime board={board} />}
      {playing && (
        <details class="event-details">
          <summary>{words("beforePlay")}</summary>
          <BeforePlay board={board} />
        </details>
      )}
    </>
  );
}
