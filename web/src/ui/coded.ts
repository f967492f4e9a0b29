/** Puts the server's refusals and notes into the player's language. */

import { locale, type Messages } from "../lib/i18n/locale";
import { format } from "../lib/i18n/translate";
import type { Coded } from "../protocol";

const SEATS = new Map(Object.entries({ p1: 0, p2: 1, p3: 2, p4: 3, White: 0, Black: 1 }));

/** A game's own catalog, and what its table calls each seat. */
export interface Wording {
  catalog?: Messages;
  names?: string[];
}

/** The server gives an option's key, and what it takes in English, of which we use the numbers. */
function badOption([key = "", , takes = ""]: string[]): string {
  const { language, catalog } = locale.value;
  const say = (id: string, values: string[] = []): string | undefined =>
    catalog[id] && format(language, catalog[id], Object.fromEntries(values.entries()));
  const numbers = takes.match(/\d+/g) ?? [];
  const limit = numbers[1] && (say(`limit.${key}`, numbers) ?? say("limit.range", numbers));
  const name = say(`option.${key}`) ?? say(key) ?? key;
  return [say("refusal.bad-option", [name]), limit].filter(Boolean).join(" ");
}

/** A code that no catalog knows, from a newer server perhaps, keeps the server's English. */
export function inWords(kind: "refusal" | "note", coded: Coded, wording: Wording = {}): string {
  if (coded.code === "bad-option") return badOption(coded.args);
  const { language, catalog } = locale.value;
  const find = (key: string) => wording.catalog?.[key] ?? catalog[key];
  const word = (arg: string): string => {
    const known = find(`word.${arg}`);
    return wording.names?.[SEATS.get(arg) ?? -1] ?? (known ? format(language, known) : arg);
  };
  const message = find(`${kind}.${coded.code}`);
  if (!message) return coded.message;
  const values = Object.fromEntries(coded.args.map((arg, index) => [index, word(arg)]));
  return format(language, message, { count: coded.args[0] ?? 0, ...values });
}
