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

/** A code that no catalog knows, from a newer server perhaps, keeps the server's English. */
export function inWords(kind: "refusal" | "note", coded: Coded, wording: Wording = {}): string {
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
