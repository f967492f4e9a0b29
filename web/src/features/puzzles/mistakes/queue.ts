/** The order in which my mistakes come. */

import { isGame } from "../../../games/registry";
import { locale } from "../../../lib/i18n/locale";
import type { Line } from "../../../protocol";
import { type Mistake, mistakes } from "../../../shared/mistakes";

export type Waiting = Mistake & { line: Line; card: { due: number } };

/** Those still to be learnt, the soonest due first, and a game's in their order. */
export function waiting(): Waiting[] {
  return mistakes.value
    .filter((each): each is Waiting => each.card.due !== null && isGame(each.line?.game ?? ""))
    .sort(({ card: a }, { card: b }) => a.due - b.due || a.after - b.after);
}

export const dueNow = (): Waiting[] => waiting().filter(({ card }) => card.due <= Date.now());

/** As "in 3 days". */
export function timeUntil(moment: number): string {
  const words = new Intl.RelativeTimeFormat(locale.value.language);
  const minutes = Math.ceil((moment - Date.now()) / 60000);
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return words.format(minutes, "minute");
  return hours < 24 ? words.format(hours, "hour") : words.format(Math.round(hours / 24), "day");
}
