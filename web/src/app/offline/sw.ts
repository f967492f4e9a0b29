/**
 * The service worker. It keeps every file of one version. A newer version waits until no other tab
 * is open, so all tabs run the same code on the stored games, and each finds its own lazy files.
 */

import { createHandlerBoundToURL, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { showNotifications } from "./notifications";

declare const self: ServiceWorkerGlobalScope;
/** The first part of each of the app's addresses; the build reads them from App.tsx. */
declare const PAGES: string[];

const { scope } = self.registration;
const onePage = new URLSearchParams(self.location.search).has("static");

/** Whatever else the host has under our path is left alone. */
function isPage({ request, url }: { request: Request; url: URL }): boolean {
  const [first = ""] = url.pathname.slice(new URL(scope).pathname.length).split("/");
  const ours = first === "" || first === "index.html" || (!onePage && PAGES.includes(first));
  return request.mode === "navigate" && ours;
}

async function takeOverIfAlone(reply: MessagePort | undefined): Promise<void> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = windows.filter(({ url }) => url.startsWith(scope)).length <= 1;
  reply?.postMessage(alone);
  if (alone) await self.skipWaiting();
}

precacheAndRoute(self.__WB_MANIFEST);
registerRoute(isPage, createHandlerBoundToURL("index.html"));
showNotifications(self);

// The first visit's own tab must work offline too, without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
