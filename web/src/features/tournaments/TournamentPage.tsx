import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TableOptions } from "../../board/TableOptions";
import { type GameName, isGame } from "../../games/registry";
import { useGame } from "../../games/useGame";
import { t } from "../../lib/i18n/locale";
import { useHash } from "../../lib/router";
import { GamePicture } from "../../shared/GamePicture";
import { clockName, gameTitle } from "../../shared/players";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Boards } from "./Boards";
import { Crosstable } from "./Crosstable";
import { useTournament } from "./context";
import { DialogButton, Timer } from "./controls";
import { useGoingToBoard } from "./following";
import { Invitation } from "./Invitation";
import { Log } from "./Log";
import { addressOf, isOver } from "./model";
import { Desk } from "./organiser/Desk";
import { Players } from "./Players";
import { Downloads, Podium } from "./Podium";
import { Standings } from "./Standings";
import { stageText } from "./wording";
import { SeatOffer, You } from "./You";

const TABS = {
  boards: Boards,
  standings: Standings,
  crosstable: Crosstable,
  players: Players,
  log: Log,
};
type Tab = keyof typeof TABS;

/** Loading the game here also has its board ready when the round starts. */
function Terms({ name }: { name: GameName }): JSX.Element {
  const { event, words } = useTournament();
  const game = useGame(name);
  const phrases = [
    event.clock && `${t("clock")} ${clockName(event.clock)}`,
    event.seats > 2 && words("tablesOf", { count: event.seats }),
    event.twice && words("twice"),
    event.settings.real && words("realTiles"),
    ...(typeof game === "string" ? [] : game.module.describeOptions(event.options, game.t)),
  ];
  return <TableOptions phrases={phrases.filter((each) => typeof each === "string")} />;
}

function Heading(): JSX.Element {
  const { event, words } = useTournament();
  const { name, game, format, league, status, organiser, tournament } = event;
  return (
    <header class="event-heading">
      {isGame(game) && <GamePicture name={game} />}
      <div>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p>
          {gameTitle(game)} · {words(league ? "format.league" : `format.${format}`)}
          {organiser.name && ` · ${words("organisedBy", { name: organiser.name })}`}
        </p>
        <p>
          <span class="badge event-status" data-status={status}>
            {stageText(event, words)}
          </span>{" "}
          <Timer {...{ event, words }} />
        </p>
      </div>
      <div class="chips event-buttons">
        <DialogButton glyph="link" text={t("share")} heading={t("share")}>
          <Invitation />
        </DialogButton>
        <Button glyph="eye" href={`${addressOf(tournament)}/wall`}>
          {words("wall")}
        </Button>
      </div>
    </header>
  );
}

function Tabs(): JSX.Element {
  const { event, words } = useTournament();
  const [chosen, choose] = useState<Tab>();
  const tabs = event.round ? (Object.keys(TABS) as Tab[]) : (["players", "log"] as const);
  const playing = event.status === "running" && (event.format !== "arena" || event.settings.real);
  const usual = !event.round ? "players" : playing || event.draft ? "boards" : "standings";
  // A new round is what everybody wants to see next.
  const [round, setRound] = useState(event.round);
  if (round !== event.round && event.format !== "arena") {
    setRound(event.round);
    choose(undefined);
  }
  const tab = tabs.find((each) => each === chosen) ?? usual;
  const Shown = TABS[tab];
  return (
    <div class="sheet listing event-main">
      <nav class="event-tabs" aria-label={words("views")}>
        {tabs.map((each) => (
          <Button quiet key={each} aria-pressed={each === tab} onClick={() => choose(each)}>
            {words(`tab.${each}`)}
          </Button>
        ))}
      </nav>
      <Shown />
    </div>
  );
}

export function TournamentPage(): JSX.Element {
  const { event, words } = useTournament();
  const key = useHash();
  useGoingToBoard(event);
  return (
    <Page title={event.name}>
      <Heading />
      <div class="event-columns">
        <div class="listing event-side">
          {isOver(event) && (
            <section class="sheet listing">
              <Podium />
              <Downloads />
            </section>
          )}
          {key ? <SeatOffer seatKey={key} /> : !event.you.organiser && <You />}
          {event.you.organiser && <Desk />}
          {event.you.organiser && event.you.player !== null && <You />}
        </div>
        <Tabs />
        <section class="sheet listing event-about" aria-label={t("rules")}>
          <p class="listing-note">{words(`about.${event.league ? "league" : event.format}`)}</p>
          {isGame(event.game) && <Terms name={event.game} />}
          <a href={`rules/${event.game}`}>{t("rulesOf", { game: gameTitle(event.game) })}</a>
          {event.status === "running" && <Downloads />}
        </section>
      </div>
    </Page>
  );
}
