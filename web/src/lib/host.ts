/** Where the app was served from, and whether it can do without. */

import { signal } from "@preact/signals";

/** False on the static site, where whatever needs a server is hidden. `scripts/build-site` marks its page. */
export const hasServer = !document.querySelector('meta[name="waggle-static"]');

/** The service worker has every file, so the app works with no network. */
export const savedOffline = signal(false);

/** No other device can open this page's links. */
export const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
