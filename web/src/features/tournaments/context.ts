import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Refusal } from "../../backend/backend";
import { useBackend } from "../../backend/context";
import type { Messages } from "../../lib/i18n/locale";
import type { Translate } from "../../lib/i18n/translate";
import type { Requests } from "../../protocol";
import type english from "./messages/en";
import type { TournamentState } from "./model";

export type Words = Translate<typeof english>;

export interface Language {
  words: Words;
  catalog: Messages;
}

interface Given extends Language {
  event: TournamentState;
  refused(why: Refusal): void;
  /** Called after each act that worked, so that a dialog can close. */
  done?(): void;
}

/** Sends a request about this tournament. Gives the `ok`, or shows the refusal and gives null. */
type Send = <Type extends keyof Requests>(
  type: Type,
  fields: Omit<Requests[Type][0], "tournament">,
) => Promise<Requests[Type][1] | null>;

export const TournamentContext = createContext<Given | null>(null);

/** What every part of a tournament's pages is given. */
export function useTournament(): Given & { ask: Send; act: Send } {
  const backend = useBackend();
  const given = useContext(TournamentContext) as Given;
  const { tournament } = given.event;
  const ask: Send = (type, fields) =>
    backend.request(type, { ...fields, tournament } as never).catch((why) => {
      given.refused(why);
      return null;
    });
  const act: Send = async (type, fields) => {
    const answer = await ask(type, fields);
    if (answer) given.done?.();
    return answer;
  };
  return { ...given, ask, act };
}
