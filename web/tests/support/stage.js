import { after, afterEach, before } from "node:test";
import { launchBrowser, openPage } from "./browser.js";
import { startServer } from "./server.js";

/**
 * A server and a browser for a file's tests; `open` gives a page that lasts for one test. The server
 * deals every table from `seed`.
 */
export function stage({ seed = "waggle", flags = [], ...options } = {}) {
  const serverOptions = { ...options, flags: ["--seed", seed, ...flags] };
  const shared = { open: (options) => openPage(shared.browser, options) };
  before(async () => {
    [shared.server, shared.browser] = await Promise.all([
      startServer(serverOptions),
      launchBrowser(),
    ]);
  });
  afterEach(() => Promise.all(shared.browser.contexts().map((context) => context.close())));
  after(() => Promise.all([shared.browser?.close(), shared.server?.stop()]));
  return shared;
}
