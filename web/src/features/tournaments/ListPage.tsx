import type { JSX } from "preact";
import { useBackend } from "../../backend/context";
import { isGame } from "../../games/registry";
import { t } from "../../lib/i18n/locale";
import { useLoaded } from "../../lib/useLoaded";
import type { TournamentSummary } from "../../protocol";
import { GamePicture } from "../../shared/GamePicture";
import { gameTitle } from "../../shared/players";
import { Button } from "../../ui/Button";
import { Loading, Page } from "../../ui/Page";
import type { Words } from "./context";
import { addressOf } from "./model";
import { dateText } from "./wording";

function Card({ summary, words }: { summary: TournamentSummary; words: Words }): JSX.Element {
  const { tournament, name, game, format, status, startsAt, created, players } = summary;
  return (
    <li>
      <a class="table-row" href={addressOf(tournament)}>
        {isGame(game) ? <GamePicture name={game} /> : <span />}
        <strong>
          <bdi>{name}</bdi>{" "}
          <span class="badge event-status" data-status={status}>
            {words(`status.${status}`)}
          </span>
        </strong>
        <span>
          {gameTitle(game)} · {words(`format.${format}`)}
        </span>
        <small>
          {words("playerCount", { count: players })} · {dateText(startsAt ?? created)}
        </small>
      </a>
    </li>
  );
}

function Lists({ words }: { words: Words }): JSX.Element {
  const backend = useBackend();
  const lists = useLoaded(() => backend.request("tournaments", {}), [backend.link.value]);
  if (lists === "loading") return <Loading />;
  if (lists === "failed") return <p class="form-error">{words("list.failed")}</p>;
  const kinds = ["organised", "joined", "listed"] as const;
  const shown = new Set<string>();
  const sections = kinds.flatMap((kind) => {
    const fresh = lists[kind].filter(({ tournament }) => !shown.has(tournament));
    for (const { tournament } of fresh) shown.add(tournament);
    if (!fresh.length) return [];
    return (
      <section class="my-tables" key={kind}>
        <h2>{words(`list.${kind}`)}</h2>
        <ul>
          {fresh.map((summary) => (
            <Card key={summary.tournament} {...{ summary, words }} />
          ))}
        </ul>
      </section>
    );
  });
  return sections.length ? <div>{sections}</div> : <p class="event-empty">{words("list.none")}</p>;
}

export function ListPage({ words }: { words: Words }): JSX.Element {
  return (
    <Page title={t("section.tournaments")}>
      <div class="hero">
        <h1>{t("section.tournaments")}</h1>
        <p>{words("list.about")}</p>
        <Button primary glyph="plus" href="tournaments/new">
          {words("new")}
        </Button>
      </div>
      <Lists words={words} />
    </Page>
  );
}
