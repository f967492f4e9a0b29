/** What the library's pages and the explorer share. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../backend/backend";
import { locale, type Messages, t } from "../../lib/i18n/locale";
import type { Translate } from "../../lib/i18n/translate";
import { recall, remember } from "../../lib/storage";
import { scoreLine, sideOf, titleOf } from "../../shared/headers";
import type english from "./messages/en";

export type English = typeof english;

export interface Wording {
  w: Translate<English>;
  catalog: Messages;
}

/** In place of a collection's id. */
export const RATED_GAMES = "rated";

export interface ExplorerChoice {
  on: boolean;
  /** A collection's id, `MY_GAMES` or `RATED_GAMES`. */
  source: string;
  player: string;
  seat?: number;
}

const CHOICE_KEY = "waggle.explorer";

export const explorerChoice = signal<ExplorerChoice>({
  on: false,
  source: "",
  player: "",
  ...recall<ExplorerChoice>(CHOICE_KEY),
});

export function chooseForExplorer(part: Partial<ExplorerChoice>): void {
  explorerChoice.value = { ...explorerChoice.value, ...part };
  remember(CHOICE_KEY, explorerChoice.value);
}

export interface Asked<Value> {
  value?: Value;
  refusal?: Refusal;
  /** Either of those is still the answer for earlier inputs. */
  stale: boolean;
}

/** Asks again when the inputs change, after `delay` unless they change again. */
export function useAsked<Value>(
  ask: (signal: AbortSignal) => Promise<Value>,
  inputs: unknown[],
  delay = 0,
): Asked<Value> {
  const key = JSON.stringify(inputs);
  const [last, setLast] = useState<Omit<Asked<Value>, "stale"> & { key?: string }>({});
  useEffect(() => {
    const stop = new AbortController();
    const keep = (outcome: object) => stop.signal.aborted || setLast({ ...outcome, key });
    const run = () =>
      ask(stop.signal).then(
        (value) => keep({ value }),
        (refusal) => keep({ refusal }),
      );
    const timer = setTimeout(run, delay);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key]);
  return { ...last, stale: last.key !== key };
}

export const numberText = (count: number): string => count.toLocaleString(locale.value.language);

export const gamesText = ({ w }: Pick<Wording, "w">, count: number): string =>
  w("games", { count, number: numberText(count) });

export function seatText(game: string, seat: number): string {
  const side = sideOf(game, seat);
  return side ? t(`word.${side}`) : t("player", { number: seat + 1 });
}

export const scoreText: typeof scoreLine = (game) => scoreLine(game).replaceAll("1/2", "½");

export const typeText = ({ game, type }: { game: string; type: object }): string =>
  [titleOf(game), ...Object.values(type)].join(" ");

/** Takes a header's date, of which only the year may be known. */
export function dateText(date: number): string {
  const [year, month, day] = [Math.floor(date / 10000), Math.floor(date / 100) % 100, date % 100];
  if (!month || !day) return year ? String(year) : "";
  return timeText(new Date(year, month - 1, day).getTime());
}

export const timeText = (time: number): string =>
  new Date(time).toLocaleDateString(locale.value.language, { dateStyle: "medium" });
