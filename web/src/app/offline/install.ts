/** Starts the service worker, and brings in new versions. Plain http has none, and does without. */

import { signal } from "@preact/signals";
import { hasServer, savedOffline } from "../../lib/host";
import { base } from "../../lib/router";

/** The page has fetched nothing for this long, so saving the rest delays no board. */
const QUIET = 2000;
/** How long a page that is opening waits for a new version to take over. */
const TAKE_OVER_WAIT = 3000;

const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

/** A newer version that is saved whole, and waits for its turn. */
export const update = signal<ServiceWorker | null>(null);

/** False if another tab is open. Otherwise the page is about to load again, in the new version. */
export function takeUpdate(waiting: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  waiting.postMessage("take over", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

function whenQuiet(action: () => void): void {
  const wait = (): number =>
    window.setTimeout(() => {
      fetches.disconnect();
      action();
    }, QUIET);
  let timer = wait();
  const fetches = new PerformanceObserver(() => {
    clearTimeout(timer);
    timer = wait();
  });
  fetches.observe({ type: "resource" });
}

function watch(registration: ServiceWorkerRegistration): void {
  const look = (): void => {
    update.value = registration.active && registration.waiting;
    registration.installing?.addEventListener("statechange", look);
  };
  look();
  registration.addEventListener("updatefound", look);
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

async function register(): Promise<void> {
  const registration = await workers?.register(new URL(hasServer ? "sw.js" : "sw.js?static", base));
  if (registration) watch(registration);
}

/** A page that is only now opening has nothing to interrupt. */
async function takeWaitingUpdate(): Promise<void> {
  const waiting = (await workers?.getRegistration())?.waiting;
  if (!waiting) return;
  await new Promise((resolve) => {
    setTimeout(resolve, TAKE_OVER_WAIT);
    takeUpdate(waiting).then((taken) => taken || resolve(null));
  });
}

/** Settles when the page may be drawn. */
export async function startServiceWorker(): Promise<void> {
  if (!workers || import.meta.env.DEV) return;
  // The worker of another Waggle, higher up the same site, has none of our files.
  const isOurs = (): boolean =>
    workers.controller !== null && new URL("./", workers.controller.scriptURL).href === base.href;
  savedOffline.value = isOurs();
  workers.addEventListener("controllerchange", () => {
    if (savedOffline.value) location.reload();
    else savedOffline.value = isOurs();
  });
  // With no network, or with storage refused, the next visit tries again.
  whenQuiet(() => register().catch(() => {}));
  if (savedOffline.value) await takeWaitingUpdate().catch(() => {});
}
