/** A table's options, and its result, in words. */

import type { Finish, Options } from "../../board/contract";
import type { View, Words } from "./model";

export const DEFAULTS = { rules: "classic", target: "400" };

export function describeOptions(options: Options, t: Words): string[] {
  const { rules, target } = { ...DEFAULTS, ...options };
  return [
    t(rules === "european" ? "options.european" : "options.classic"),
    t("options.target", { count: Number(target) }),
  ];
}

/** The last round's winner takes the game if they reached the target, whatever the totals. */
export function explainResult({ view, seats }: Finish<View>, t: Words): string {
  const { winner, target } = view;
  const last = seats[winner ?? -1];
  if (last?.rank !== 1) return t("result.total", { target });
  const outscored = seats.some((seat) => seat !== last && seat.score >= last.score);
  return t(outscored ? "result.outscored" : "result.lastRound", { target });
}
