import type { JSX } from "preact";
import type { Refusal } from "../../backend/backend";
import { t } from "../../lib/i18n/locale";
import { Button } from "../../ui/Button";
import { inWords } from "../../ui/coded";
import type { Words } from "./context";

/** Stands for a part of the page that has not come. */
export function Pending({ refusal }: { refusal?: Refusal }): JSX.Element {
  return (
    <p class="listing-note sentence">{refusal ? inWords("refusal", refusal) : t("loading")}</p>
  );
}

type Turn = (() => void) | false;

export function Pager(props: { back: Turn; next: Turn; words: Words }): JSX.Element | null {
  const { back, next, words } = props;
  if (!back && !next) return null;
  return (
    <div class="listing-head">
      <Button glyph="back" label={words("previous")} disabled={!back} onClick={back || undefined} />
      <Button glyph="next" label={words("next")} disabled={!next} onClick={next || undefined} />
    </div>
  );
}
