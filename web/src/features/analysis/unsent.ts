/** Edits that an earlier visit could not send go out on the next, whichever page that is on. */

import type { Backend } from "../../backend/backend";
import { t } from "../../lib/i18n/locale";
import { currentPath } from "../../lib/router";
import { showToast } from "../../ui/Toast";
import { outboxOf } from "./outbox";
import { withUnsentEdits } from "./stored";

export async function sendUnsentEdits(backend: Backend): Promise<void> {
  // The analysis on show sends its own, and follows them if they go to a copy.
  for (const id of withUnsentEdits().filter((each) => currentPath() !== `analysis/${each}`)) {
    const outbox = outboxOf(backend, id);
    await outbox.send();
    if (outbox.refusal.peek()) showToast(t("editsRefused"), true);
  }
}
