import type { JSX } from "preact";
import { isGame, loadCatalog } from "../games/registry";
import { locale, type Messages } from "../lib/i18n/locale";
import { useLoaded } from "../lib/useLoaded";
import type { Coded, ReadError } from "../protocol";
import { inWords } from "../ui/coded";
import { Glyph } from "../ui/Glyph";
import type { RecordWords } from "./headers";

/** Where a file is at fault, and why. */
export function BadGame(props: {
  error: Coded & Partial<ReadError>;
  /** The file's name, or empty. */
  origin: string;
  remark?: string;
  w: RecordWords;
  catalog: Messages;
}): JSX.Element {
  const { error, origin, w, catalog } = props;
  const { game = "", line, ply, move } = error;
  const { language } = locale.value;
  const own = useLoaded(
    async () => (isGame(game) ? loadCatalog(game, language) : {}),
    [game, language],
  );
  const known = { ...catalog, ...(typeof own === "string" ? {} : own) };
  const place = [origin, line && w("atLine", { line }), ply && w("atPly", { ply }), move];
  return (
    <div class="bad-game">
      <Glyph name="warning" />
      <p>
        <strong class={origin ? undefined : "sentence"}>{place.filter(Boolean).join(", ")}</strong>
        <span class="sentence">
          {own !== "loading" && inWords("refusal", error, { catalog: known })} {props.remark}
        </span>
      </p>
    </div>
  );
}
