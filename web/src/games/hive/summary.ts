/** A table's options, and its result, in words. */

import type { Finish, Options } from "../../board/contract";
import type { View, Words } from "./model";

export const DEFAULTS = { type: "Base", opening: "free", repetition: "draw" };
export const EXPANSIONS = ["M", "L", "P"] as const;

export interface Settings {
  expansions: (typeof EXPANSIONS)[number][];
  tournament: boolean;
  repetitionDraws: boolean;
}

export function settingsOf(options: Options): Settings {
  const { type, opening, repetition } = { ...DEFAULTS, ...options };
  return {
    expansions: EXPANSIONS.filter((bug) => type.toUpperCase().includes(bug)),
    tournament: opening === "tournament",
    repetitionDraws: repetition === "draw",
  };
}

export function bugList(bugs: Settings["expansions"], t: Words): string {
  return bugs.map((bug) => t(`title.${bug}`).toLowerCase()).join(", ");
}

export function describeOptions(options: Options, t: Words): string[] {
  const { expansions, tournament, repetitionDraws } = settingsOf(options);
  const bugs = bugList(expansions, t);
  return [
    bugs ? t("options.expansions", { bugs }) : t("options.base"),
    ...(options.position ? [t("options.position")] : []),
    ...(tournament ? [t("options.tournament")] : []),
    ...(repetitionDraws ? [] : [t("options.noRepetition")]),
  ];
}

export function explainResult({ view, names }: Finish<View>, t: Words): string {
  const [name, other] = names.filter((_, seat) => view.pressure[seat] === 6);
  if (name === undefined) return t("note.repetition");
  return other === undefined ? t("result.surrounded", { name }) : t("result.both");
}
