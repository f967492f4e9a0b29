/** A table's options, and its result, in words. */

import type { Finish, Options } from "../../board/contract";
import type { View, Words } from "./model";

export const DEFAULTS = { side: "4", values: "0,1,3,6,10" };

export function settingsOf(options: Options = {}): { side: number; values: number[] } {
  const { side, values } = { ...DEFAULTS, ...options };
  return { side: Number(side), values: values.split(",").map(Number) };
}

export function describeOptions(options: Options, t: Words): string[] {
  const { side, values } = settingsOf(options);
  return [t("options.side", { side }), t("options.values", { values: values.join(", ") })];
}

export function explainResult(_: Finish<View>, t: Words): string {
  return t("result");
}
