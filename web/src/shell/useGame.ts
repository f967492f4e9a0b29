import { useEffect, useState } from "preact/hooks";
import type { GameModule } from "../games/board";
import { type GameName, loadCatalog, loadModule } from "../games/registry";
import { locale, type Messages } from "../i18n/locale";
import { type Translate, translator } from "../i18n/translate";

export interface LoadedGame {
  module: GameModule;
  catalog: Messages;
  t: Translate<Messages>;
}

/** A game's code and words. While another language loads the last stays, so the board does too. */
export function useGame(name: GameName): LoadedGame | "loading" | "failed" {
  const [game, setGame] = useState<LoadedGame | "loading" | "failed">("loading");
  const { language } = locale.value;
  useEffect(() => {
    let wanted = true;
    Promise.all([loadModule(name), loadCatalog(name, language)]).then(
      ([module, catalog]) =>
        wanted && setGame({ module, catalog, t: translator<Messages>(language, catalog) }),
      () => wanted && setGame((last) => (last === "loading" ? "failed" : last)),
    );
    return () => {
      wanted = false;
    };
  }, [name, language]);
  return game;
}
