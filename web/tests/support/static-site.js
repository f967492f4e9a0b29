/** The static site on a plain file host, and pages that follow the service on their device. */

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { DESKTOP, openPage } from "./browser.js";
import { scratchFolder } from "./server.js";

const PATH = "/~ann/tile games/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Each file's name and bytes, as `scripts/build-site` leaves them. */
export function siteFiles() {
  const folder = scratchFolder();
  const tool = fileURLToPath(new URL("../../tools/static-site.js", import.meta.url));
  execFileSync(process.execPath, [tool, folder]);
  const names = readdirSync(folder, { recursive: true });
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name, readFileSync(join(folder, name))]));
}

/** Another release of the site, with none of its scripts, styles or module where they were. */
export function nextVersion(files) {
  const moved = (text) => text.replaceAll("assets/", "assets-2/");
  const next = new Map([...files].map(([name, bytes]) => [moved(name), bytes]));
  next.set("index.html", moved(String(files.get("index.html"))));
  next.set("sw.js", moved(String(files.get("sw.js"))).replaceAll('"revision":"', '"revision":"2'));
  return next;
}

/** It sends `files` under a path, and no header but a type. It notes each address that it lacks. */
export async function startFileHost(files) {
  const host = { files, missed: [] };
  const listener = createServer((request, response) => {
    const path = decodeURIComponent(request.url.split("?")[0]);
    const name = path.slice(PATH.length) || "index.html";
    const bytes = path.startsWith(PATH) && host.files.get(name);
    if (!bytes) host.missed.push(path);
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "content-type": type }).end(bytes || "");
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${listener.address().port}${encodeURI(PATH)}`;
  host.stop = () => listener.close().closeAllConnections();
  return host;
}

/** The seed deals a short game of Tri-Ominos. */
function followDevice() {
  try {
    localStorage["waggle.engine"] = "false";
    localStorage["waggle.testing"] ??= JSON.stringify({ speed: 50, seed: "a" });
  } catch {
    // A blank page has no storage.
  }
  window.Worker = class extends Worker {
    constructor(...options) {
      super(...options);
      this.addEventListener("message", ({ data }) => data.type === "text" && heard(data.text));
    }
  };
}

/** A browser profile with a service worker. Its pages keep the device's latest `state` and `puzzle`. */
export async function openDevice(browser, options = DESKTOP) {
  const page = await openPage(browser, {
    ...options,
    reducedMotion: "reduce",
    serviceWorkers: "allow",
  });
  await page.context().exposeBinding("heard", (source, text) => {
    const message = JSON.parse(text);
    if (message.type === "state") source.page.state = message;
    if (message.puzzle?.id) source.page.puzzle = message.puzzle;
    if (message.type === "ok" && message.moves) source.page.scene = message;
  });
  await page.context().addInitScript(followDevice);
  return page;
}

/** Waits until the service worker has every file, and serves this page. */
export function untilSaved(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

export async function reloadAtSpeed(page, speed) {
  await page.evaluate((wanted) => {
    const settings = JSON.parse(localStorage["waggle.testing"]);
    localStorage["waggle.testing"] = JSON.stringify({ ...settings, speed: wanted });
  }, speed);
  await page.reload();
}
