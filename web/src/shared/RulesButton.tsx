import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LoadedGame, Options } from "../board/contract";
import type { GameName } from "../games/registry";
import { t } from "../lib/i18n/locale";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

/** Opens a game's rules, after any words of the page's own. */
export function RulesButton(props: {
  name: GameName;
  game: LoadedGame;
  options?: Options;
  preface?: string;
}): JSX.Element {
  const { name, game, options, preface } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button quiet glyph="book" label={t("rules")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog
          wide
          title={t("rulesOf", { game: t(`game.${name}`) })}
          onClose={() => setOpen(false)}
        >
          <div class="prose">
            {preface && <p>{preface}</p>}
            <game.module.Rules t={game.t} options={options} />
          </div>
        </Dialog>
      )}
    </>
  );
}
