import type { Coded } from "../../protocol";
import type { SectionProps } from "../../shared/section";
import { inWords } from "../../ui/coded";
import type english from "./messages/en";

/** What the section and each part are given. */
export type Words = Omit<SectionProps<typeof english>, "path">;

export function explain({ catalog }: Words, refusal: unknown): string {
  return inWords("refusal", refusal as Coded, { catalog });
}
