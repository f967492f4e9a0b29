/** What the reader of a file warned of. It stays with the game's analysis until it is dismissed. */

import type { Messages } from "../../lib/i18n/locale";
import { recall, remember } from "../../lib/storage";
import type { ReadWarning } from "../../protocol";
import { inWords } from "../../ui/coded";
import type { Words } from "./words";

const WARNINGS = "waggle.warnings.";

export const warningsOf = (analysis: string): ReadWarning[] => recall(WARNINGS + analysis) ?? [];

export function keepWarnings(analysis: string, warnings: ReadWarning[] = []): void {
  remember(WARNINGS + analysis, warnings);
}

export function warningText(warning: ReadWarning, w: Words, catalog: Messages): string {
  return w("warningAt", { line: warning.line, text: inWords("refusal", warning, { catalog }) });
}
