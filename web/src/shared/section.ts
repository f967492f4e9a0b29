import type { Messages } from "../lib/i18n/locale";
import type { Translate } from "../lib/i18n/translate";

/** What a feature's Section.tsx is given. Its catalog is messages/LANGUAGE.ts there. */
export interface SectionProps<English = Messages> {
  /** The address after the section's own name, split at the slashes. */
  path: string[];
  t: Translate<English>;
  catalog: Messages;
}
