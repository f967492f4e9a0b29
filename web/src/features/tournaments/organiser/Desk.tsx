/** What the organiser has to do next. */

import type { JSX } from "preact";
import { listOf } from "../../../lib/i18n/locale";
import { Button } from "../../../ui/Button";
import { useTournament } from "../context";
import { AskFirst, DialogButton } from "../controls";
import { Invitation } from "../Invitation";
import { boardsOfRound, goesByRounds, isByDays, type TournamentState } from "../model";
import { requestOf } from "../setup/SettingsFields";
import { namesOf } from "../wording";
import { JoinForm } from "../You";
import { AddNames } from "./AddNames";
import { Settings } from "./Settings";

const activeIn = ({ players }: TournamentState) =>
  players.filter(({ status }) => status === "active");

function Latecomers(): JSX.Element | null {
  const { event, words, act } = useTournament();
  const asking = event.players.filter(({ status }) => status === "asking");
  if (!asking.length) return null;
  return (
    <ul class="rows" aria-live="polite">
      {asking.map(({ player, name }) => (
        <li key={player}>
          <strong class="row-text player">{words("desk.asks", { name })}</strong>
          <Button primary onClick={() => act("managePlayer", { player, action: "admit" })}>
            {words("act.admit")}
          </Button>
          <Button
            glyph="close"
            label={words("desk.turnAway", { name })}
            onClick={() => act("managePlayer", { player, action: "remove" })}
          />
        </li>
      ))}
    </ul>
  );
}

/** Whoever missed the last round would otherwise be paired again, and leave another rival idle. */
function NoShows(): JSX.Element | null {
  const { event, words, act } = useTournament();
  const absent = boardsOfRound(event, event.round).flatMap(({ numbers, absent }) =>
    numbers.filter((_, seat) => absent?.includes(seat)),
  );
  const players = activeIn(event)
    .map(({ player }) => player)
    .filter((player) => absent.includes(player));
  if (!players.length) return null;
  const pause = async () => {
    for (const player of players) await act("managePlayer", { player, action: "pause" });
  };
  return (
    <div class="event-notice">
      <p>{words("desk.absent", { names: listOf(namesOf(event, players)) })}</p>
      <Button glyph="pause" onClick={pause}>
        {words("act.pause")}
      </Button>
    </div>
  );
}

function Start(): JSX.Element {
  const { event, words, act } = useTournament();
  const { draft } = event;
  const round = draft ? event.round : event.round + 1;
  const count = activeIn(event).length;
  const byRounds = goesByRounds(event);
  const warning = words(draft ? "start.draftWarning" : "start.warning", { count });
  const hurried = event.clock && !isByDays(event) && !event.settings.real;
  const disabled = count < 2 && !draft;
  return (
    <div class="event-acts">
      <AskFirst
        primary
        glyph="play"
        disabled={disabled}
        text={byRounds ? words("start.round", { round }) : words("start")}
        question={byRounds ? words("start.roundQuestion", { round }) : words("start.question")}
        warning={hurried ? `${warning} ${words("start.hurry")}` : warning}
        action={() => act("startRound", { round })}
      />
      {draft && <Button onClick={() => act("discardRound", {})}>{words("draft.discard")}</Button>}
      {byRounds && !draft && (
        <Button disabled={disabled} onClick={() => act("startRound", { round, draft: true })}>
          {words("draft.make")}
        </Button>
      )}
    </div>
  );
}

function Progress(): JSX.Element {
  const { event, words } = useTournament();
  const { status, draft, unfinished, round } = event;
  const count = activeIn(event).length;
  if (draft) return <>{words("desk.draft")}</>;
  if (status === "open")
    return <>{count < 2 ? words("desk.tooFew") : words("desk.ready", { count })}</>;
  if (unfinished) return <>{words("unfinished", { count: unfinished })}</>;
  return <>{goesByRounds(event) ? words("desk.roundOver", { round }) : words("desk.idle")}</>;
}

function Afterwards(): JSX.Element {
  const { event, words, act } = useTournament();
  const rounds = event.round + 1;
  return (
    <>
      <p class="listing-note">
        {event.unfinished
          ? words("unfinished", { count: event.unfinished })
          : words("desk.finished")}
      </p>
      {event.format === "swiss" && event.round === event.settings.rounds && (
        <Button
          glyph="plus"
          onClick={() => act("changeTournament", requestOf({ ...event.settings, rounds }))}
        >
          {words("desk.oneMore")}
        </Button>
      )}
    </>
  );
}

function Running(): JSX.Element {
  const { event, words, act } = useTournament();
  const { status, draft, unfinished, settings, you } = event;
  const gathering = status === "open" && !draft;
  const between = status === "running" && goesByRounds(event) && !unfinished && !draft;
  return (
    <>
      {gathering && !settings.real && <Invitation />}
      <p role="status">
        <Progress />
      </p>
      <Latecomers />
      {between && <NoShows />}
      {gathering && settings.real && <AddNames primary={activeIn(event).length < 2} />}
      {(gathering || between || draft) && <Start />}
      <div class="chips event-minor">
        {you.player === null && (
          <DialogButton text={words("setup.playing")} heading={words("join.title")}>
            <JoinForm />
          </DialogButton>
        )}
        {status === "running" && (
          <AskFirst
            text={words("finish")}
            question={words("finish.question")}
            warning={words("finish.warning")}
            action={() => act("finishTournament", {})}
          />
        )}
      </div>
      {gathering && event.organiser.account === "guest" && (
        <p class="listing-note">
          {words("desk.guest")} <a href="account/register">{words("desk.register")}</a>
        </p>
      )}
    </>
  );
}

export function Desk(): JSX.Element {
  const { event, words } = useTournament();
  return (
    <section class="sheet listing event-desk">
      <div class="event-desk-head">
        <h2>{words("desk")}</h2>
        <DialogButton glyph="settings" label={words("settings")} heading={words("settings")}>
          <Settings />
        </DialogButton>
      </div>
      {event.status === "finished" ? <Afterwards /> : <Running />}
    </section>
  );
}
