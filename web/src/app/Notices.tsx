/** What is said on every page: of the connection, the module's download, storage, and a new version. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useBackend } from "../backend/context";
import { localBackend, localProgress, storageTrouble } from "../backend/local";
import { hasServer, savedOffline } from "../lib/host";
import { t } from "../lib/i18n/locale";
import { isLocal } from "../lib/localIds";
import { rememberingFails } from "../lib/storage";
import { Button } from "../ui/Button";
import { Glyph } from "../ui/Glyph";
import { showToast, Toasts } from "../ui/Toast";
import { takeUpdate, update } from "./offline/install";

/** The pages whose requests the device can answer in a server's place. */
const WORKS_OFFLINE = /^(|storage|(analysis|new|rules|learn|puzzles)(\/.*)?)$/;

function Download({ fraction }: { fraction: number }): JSX.Element {
  return (
    <label class="toast download" aria-live="off">
      {t("device.loading")}
      <progress value={fraction} />
    </label>
  );
}

function StorageTrouble({ trouble }: { trouble: "full" | "refused" }): JSX.Element | null {
  const [open, setOpen] = useState(true);
  if (!open) return null;
  return (
    <p class="toast lasting">
      <Glyph name="warning" />
      {t(`storage.${trouble}`)}
      <Button quiet glyph="close" label={t("close")} onClick={() => setOpen(false)} />
    </p>
  );
}

function Update({ waiting }: { waiting: ServiceWorker }): JSX.Element {
  async function take(): Promise<void> {
    if (!(await takeUpdate(waiting))) showToast(t("update.otherTabs"), true);
  }
  return (
    <p class="update" role="status">
      {t("update.ready")}
      <Button primary onClick={take}>
        {t("update.take")}
      </Button>
    </p>
  );
}

export function Notices(): JSX.Element {
  const path = useLocation().path.slice(1);
  const pages = useBackend();
  const local = isLocal(path.split("/")[1] ?? "");
  const standsIn = hasServer && savedOffline.value && WORKS_OFFLINE.test(path);
  const offline = (local ? localBackend() : pages).link.value === "offline" && !standsIn;
  const fraction = localProgress.value;
  const trouble = storageTrouble.value ?? rememberingFails.value;
  return (
    <>
      <Toasts offline={offline}>
        {fraction !== null && !offline && <Download fraction={fraction} />}
        {trouble && <StorageTrouble key={trouble} trouble={trouble} />}
      </Toasts>
      {update.value && !path && <Update waiting={update.value} />}
    </>
  );
}
