import type { LoadedGame } from "../board/contract";
import { locale, type Messages } from "../lib/i18n/locale";
import { translator } from "../lib/i18n/translate";
import { type Loaded, useLoaded } from "../lib/useLoaded";
import { type GameName, loadCatalog, loadModule } from "./registry";

/** A game's code and words. */
export function useGame(name: GameName): Loaded<LoadedGame> {
  const { language } = locale.value;
  return useLoaded(async () => {
    const [module, catalog] = await Promise.all([loadModule(name), loadCatalog(name, language)]);
    return { module, catalog, t: translator<Messages>(language, catalog) };
  }, [name, language]);
}
