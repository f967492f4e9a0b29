import type { Backend, Refusal } from "../backend/backend";
import { type GameName, loadCatalog } from "../games/registry";
import { locale, t } from "../lib/i18n/locale";
import { isLocal } from "../lib/localIds";
import { navigate } from "../lib/router";
import { keepSecrets } from "../lib/storage";
import type { TableSetup } from "../protocol";
import { showRefusal, showToast } from "../ui/Toast";

/** Makes a table and goes to it, or shows why not. */
export async function createTable(
  backend: Backend,
  name: GameName,
  setup: TableSetup,
): Promise<void> {
  try {
    const made = await backend.request("create", setup);
    keepSecrets(made.table, made);
    navigate(`t/${made.table}`);
    const stoodIn = isLocal(made.table) && backend.link.peek() === "offline";
    if (stoodIn) showToast(t("device.created"));
  } catch (refusal) {
    const catalog = await loadCatalog(name, locale.value.language).catch(() => undefined);
    showRefusal(refusal as Refusal, { catalog });
  }
}
