/** Where the app was served from. */

/** False on the static site, where whatever needs a server is hidden. `scripts/build-site` marks its page. */
export const hasServer = !document.querySelector('meta[name="waggle-static"]');
