/** For a file that is not UTF-8. Nothing is guessed: the reader says what it is. */

import type { JSX } from "preact";
import { listOf, locale, t } from "../lib/i18n/locale";
import { Field } from "../ui/Field";

/** Each with some of the languages that were saved in it. */
const ENCODINGS: Record<string, string[]> = {
  "windows-1252": ["en", "es", "fr", "de"],
  "windows-1250": ["pl", "cs", "hu"],
  "windows-1251": ["ru", "uk"],
  "koi8-r": ["ru"],
  "windows-1253": ["el"],
  "windows-1254": ["tr"],
  "euc-kr": ["ko"],
  shift_jis: ["ja"],
  gb18030: ["zh-Hans"],
  big5: ["zh-Hant"],
};

export function EncodingChoice(props: {
  file: string;
  /** Empty or absent for UTF-8. */
  value?: string;
  onChange(encoding: string): void;
}): JSX.Element {
  const languages = new Intl.DisplayNames(locale.value.language, { type: "language" });
  return (
    <Field label={t("encodingOf", { file: props.file })}>
      <select
        value={props.value ?? ""}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        <option value="">UTF-8</option>
        {Object.entries(ENCODINGS).map(([name, used]) => (
          <option key={name} value={name}>
            {listOf(used.map((language) => languages.of(language) ?? language))} ({name})
          </option>
        ))}
      </select>
    </Field>
  );
}
