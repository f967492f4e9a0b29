import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameName } from "../games/registry";
import { locale, t } from "../lib/i18n/locale";
import { Button } from "../ui/Button";
import { GamePicture } from "./GamePicture";

function timeSince(moment: number): string {
  const words = new Intl.RelativeTimeFormat(locale.value.language, { numeric: "auto" });
  const minutes = Math.floor((Date.now() - moment) / 60000);
  if (minutes < 1) return words.format(0, "second");
  if (minutes < 60) return words.format(-minutes, "minute");
  if (minutes < 24 * 60) return words.format(-Math.floor(minutes / 60), "hour");
  return words.format(-Math.floor(minutes / (24 * 60)), "day");
}

/** A link to a table or an analysis. */
export interface SavedGame {
  href: string;
  game: GameName;
  /** In place of the game's title. */
  title?: string;
  names: string[];
  standing: string;
  updated: number;
  /** In place of the game's own. */
  picture?: JSX.Element;
  onRemove?(): void;
  /** In place of the button that removes it. */
  button?: JSX.Element;
}

function SavedRow({
  href,
  game,
  names,
  standing,
  updated,
  picture,
  onRemove,
  title,
  button,
}: SavedGame): JSX.Element {
  return (
    <li>
      <a class="table-row" href={href}>
        {picture ?? <GamePicture name={game} />}
        <strong>{title ?? t(`game.${game}`)}</strong>
        <span>{names.join(" · ")}</span>
        <small>
          {standing} · {timeSince(updated)}
        </small>
      </a>
      {onRemove && <Button quiet glyph="trash" label={t("home.remove")} onClick={onRemove} />}
      {button}
    </li>
  );
}

export function SavedList(props: {
  title: string;
  games: SavedGame[];
  shownAtFirst?: number;
}): JSX.Element | null {
  const { title, games, shownAtFirst = 3 } = props;
  const [all, setAll] = useState(false);
  if (!games.length) return null;
  return (
    <section class="my-tables" aria-label={title}>
      <h2>{title}</h2>
      {games.length > shownAtFirst && (
        <Button quiet aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? t("home.fewer") : t("home.all", { count: games.length })}
        </Button>
      )}
      <ul>
        {(all ? games : games.slice(0, shownAtFirst)).map((game) => (
          <SavedRow key={game.href} {...game} />
        ))}
      </ul>
    </section>
  );
}
