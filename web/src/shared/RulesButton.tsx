import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Options } from "../board/contract";
import type { LoadedGame } from "../games/useGame";
import { t } from "../lib/i18n/locale";
import { Dialog } from "../ui/Dialog";
import { GlyphButton } from "../ui/Glyph";

export function RulesButton(props: {
  title: string;
  game: LoadedGame;
  options: Options;
}): JSX.Element {
  const { title, game, options } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <GlyphButton glyph="book" label={t("rules")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog wide title={t("rulesOf", { game: title })} onClose={() => setOpen(false)}>
          <div class="prose">
            <game.module.Rules t={game.t} options={options} />
          </div>
        </Dialog>
      )}
    </>
  );
}
