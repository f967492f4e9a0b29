import type { JSX } from "preact";
import { useBackend } from "../backend/context";
import { hasServer, savedOffline } from "../lib/host";
import { t } from "../lib/i18n/locale";
import { Glyph } from "../ui/Glyph";

/** Says so while the device stands in for the server. */
export function OfflineNote(): JSX.Element | null {
  const lost = useBackend().link.value === "offline";
  if (!hasServer || !lost || !savedOffline.value) return null;
  return (
    <p class="offline-note" role="status">
      <Glyph name="warning" />
      {t("device.standsIn")}
    </p>
  );
}
