import type { GameModule } from "../games/board";
import { type GameName, loadCatalog, loadModule } from "../games/registry";
import { locale, type Messages } from "../i18n/locale";
import { type Translate, translator } from "../i18n/translate";
import { type Loaded, useLoaded } from "./useLoaded";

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
