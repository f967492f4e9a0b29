import type { GameModule } from "../board/contract";
import { locale, type Messages } from "../lib/i18n/locale";
import { type Translate, translator } from "../lib/i18n/translate";
import { type Loaded, useLoaded } from "../lib/useLoaded";
import { type GameName, loadCatalog, loadModule } from "./registry";

export interface LoadedGame {
  module: GameModule;
  catalog: Messages;
  t: Translate<Messages>;
}

/** A game's code and words. */
export function useGame(name: GameName): Loaded<LoadedGame> {
  const { language } = locale.value;
  return useLoaded(async () => {
    const [module, catalog] = await Promise.all([loadModule(name), loadCatalog(name, language)]);
    return { module, catalog, t: translator<Messages>(language, catalog) };
  }, [name, language]);
}
