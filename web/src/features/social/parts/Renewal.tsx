import { useEffect } from "preact/hooks";
import { useBackend } from "../../../backend/context";
import { locale } from "../../../lib/i18n/locale";
import { setNotifying } from "../../../lib/notifying";
import { canNotify, subscribe } from "../subscription";

/** Keeps the subscription with the language and the session; a new session has a new connection. */
export default function Renewal(): null {
  const backend = useBackend();
  const online = backend.link.value === "online";
  useEffect(() => {
    if (!canNotify || Notification.permission !== "granted") setNotifying(false);
    else if (online) subscribe(backend).catch(() => {});
  }, [backend, online, locale.value.language]);
  return null;
}
