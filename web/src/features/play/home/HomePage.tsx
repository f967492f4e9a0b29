import type { JSX } from "preact";
import { useBackend } from "../../../backend/context";
import { type GameName, gameNames } from "../../../games/registry";
import { hasServer } from "../../../lib/host";
import { t } from "../../../lib/i18n/locale";
import type { GameInfo } from "../../../protocol";
import { useFileDrop } from "../../../shared/analyses";
import { FeaturePart } from "../../../shared/FeaturePart";
import { GamePicture } from "../../../shared/GamePicture";
import { OfflineNote } from "../../../shared/OfflineNote";
import { useTurns } from "../../../shared/useTurns";
import { Button } from "../../../ui/Button";
import { Glyph } from "../../../ui/Glyph";
import { lazy } from "../../../ui/lazy";
import { Page } from "../../../ui/Page";
import type { ListProps } from "./MyTables";
import { useMyTables, waitsForMe } from "./useMyTables";

const MyTables = lazy(async () => (await import("./MyTables")).MyTables);

function TableList(props: ListProps): JSX.Element | null {
  return props.tables.length ? <MyTables {...props} /> : null;
}

function seatRange({ minSeats, maxSeats }: GameInfo): string {
  return minSeats === maxSeats ? `${minSeats}` : `${minSeats}–${maxSeats}`;
}

function GameCard({ name, info }: { name: GameName; info?: GameInfo }): JSX.Element {
  const title = t(`game.${name}`);
  return (
    <li class="game-card">
      <GamePicture name={name} />
      <h2>
        <a href={`new/${name}`}>{title}</a>
      </h2>
      <p>{t(`about.${name}`)}</p>
      <div class="game-card-foot">
        <span>
          <Glyph name="person" />
          <span class="visually-hidden">{t("players")}</span>
          {info && seatRange(info)}
        </span>
        <a href={`rules/${name}`} aria-label={t("rulesOf", { game: title })}>
          {t("rules")}
        </a>
      </div>
    </li>
  );
}

const WAYS_TO_IMPROVE = [
  ["learn", "book"],
  ["puzzles", "hint"],
  ["analysis", "graph"],
  ["library", "folder"],
] as const;

function WaysToImprove(): JSX.Element {
  return (
    <nav class="ways" aria-label={t("home.improve")}>
      {WAYS_TO_IMPROVE.map(([section, glyph]) => (
        <a key={section} href={`${section}`}>
          <Glyph name={glyph} />
          <strong>{t(`section.${section}`)}</strong>
          <small>{t(`about.${section}`)}</small>
        </a>
      ))}
    </nav>
  );
}

export function HomePage(): JSX.Element {
  const infos = useBackend().games.value;
  const [tables, remove] = useMyTables();
  const turns = useTurns();
  useFileDrop();
  return (
    <Page title={null}>
      <div class="hero">
        <h1>{t("home.title")}</h1>
        <p>{t(hasServer ? "home.subtitle" : "home.subtitleStatic")}</p>
        {hasServer && (
          <div class="chips">
            <Button primary glyph="person" href="lobby">
              {t("home.lobby")}
            </Button>
            <Button href="tournaments">{t("section.tournaments")}</Button>
          </div>
        )}
      </div>
      <OfflineNote />
      {turns?.[0] && <FeaturePart part="social/Waiting" first={turns[0]} count={turns.length} />}
      <TableList title={t("home.waiting")} tables={tables.filter(waitsForMe)} remove={remove} />
      <WaysToImprove />
      <TableList
        title={t("home.unfinished")}
        tables={tables.filter((table) => table.status !== "over" && !waitsForMe(table))}
        remove={remove}
      />
      <ul class="game-cards">
        {gameNames.map((name) => (
          <GameCard key={name} name={name} info={infos.find((info) => info.name === name)} />
        ))}
      </ul>
      <TableList
        title={t("home.finished")}
        tables={tables.filter(({ status }) => status === "over")}
        remove={remove}
      />
    </Page>
  );
}
