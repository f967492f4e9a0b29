/** What PGN puts in a comment's `[%…]`, such as a clock, is for programs: it is kept, and not shown. */

const COMMANDS = /\[%[^[\]]*\]/g;

export const proseOf = (comment: string): string => comment.replace(COMMANDS, "").trim();

export function withProse(comment: string, prose: string): string {
  return [...(comment.match(COMMANDS) ?? []), prose].filter(Boolean).join(" ");
}
