/** This browser's subscription to Web Push. */

import type { Backend } from "../../backend/backend";
import { locale } from "../../lib/i18n/locale";
import { setNotifying } from "../../lib/notifying";

/** Plain http has no Web Push, and nor has an iPhone until the app is on its home screen. */
export const canNotify = "PushManager" in window && "serviceWorker" in navigator;

function keyOf(subscription: PushSubscription): string {
  const bytes = new Uint8Array(subscription.options.applicationServerKey ?? []);
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

/** Subscribes if need be, and tells the server whose device this is now, and in what language. */
export async function subscribe(backend: Backend): Promise<void> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const { key } = await backend.request("pushKey", {});
  const old = await pushManager.getSubscription();
  if (old && keyOf(old) !== key) await old.unsubscribe();
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { p256dh = "", auth = "" } = made.toJSON().keys ?? {};
  await backend.request("pushSubscribe", {
    endpoint: made.endpoint,
    keys: { p256dh, auth },
    language: locale.value.language,
    site: location.origin,
  });
}

/** A server that is out of reach hears of it from the push service. */
export async function unsubscribe(backend: Backend): Promise<void> {
  setNotifying(false);
  const old = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
  if (!old) return;
  await old.unsubscribe();
  await backend.request("pushUnsubscribe", { endpoint: old.endpoint }).catch(() => {});
}
