/** Messages in five languages. Each part of the client has a catalog, in a file for each. */

export const languages = ["en", "es", "fr", "ko", "ru"] as const;
export type Language = (typeof languages)[number];

/** A message that depends on a number: on `count`, or on the value that `by` names. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string; by?: string };

/** `{name}` in a message is filled from the values. The server's `args` are `{0}`, `{1}` and so on. */
export type Message = string | Plural;
export type Values = Record<string, string | number>;

/** Another language's catalog: it must have each key of the English one. */
export type Catalog<English> = { [Key in keyof English]: Message };

export type Translate<English> = (key: keyof English & string, values?: Values) => string;

export function format(language: Language, message: Message, values: Values = {}): string {
  const template =
    typeof message === "string"
      ? message
      : (message[new Intl.PluralRules(language).select(Number(values[message.by ?? "count"]))] ??
        message.other);
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

export function translator<English>(
  language: Language,
  catalog: Catalog<English>,
): Translate<English> {
  return (key, values) => format(language, catalog[key], values);
}
