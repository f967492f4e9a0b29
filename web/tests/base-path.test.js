/** The app under a path, with and without a proxy that takes it off each request. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { test } from "node:test";
import { press, says, useSite } from "./shell-support.js";
import { settled } from "./study-support.js";
import { connect as connectClient, startServer } from "./support/server.js";

const BASE = "/club/games/";

const site = useSite({ flags: ["--base-path", BASE] });

/** It notes what is asked for outside the path. While `down`, it answers as one with no server does. */
async function startProxy(context) {
  const proxy = { strays: [], seen: [], sockets: [], down: false };
  const inner = ({ url }) => {
    if (!url.startsWith(BASE)) proxy.strays.push(url);
    proxy.seen.push(url.slice(BASE.length));
    return url.slice(BASE.length - 1);
  };
  const listener = createServer(async (request, response) => {
    const path = inner(request);
    if (proxy.down) return response.writeHead(502).end();
    const answer = await fetch(site.server.url + path);
    const headers = ["content-type", "content-security-policy"];
    response.writeHead(
      path === "/healthz" ? 503 : answer.status,
      headers.flatMap((name) => [name, answer.headers.get(name)]),
    );
    response.end(Buffer.from(await answer.arrayBuffer()));
  });
  listener.on("upgrade", (request, near) => {
    const far = connect(site.server.port, "127.0.0.1");
    const headers = Object.entries(request.headers).map((pair) => `${pair.join(": ")}\r\n`);
    far.write(`GET ${inner(request)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) socket.on("error", () => socket.destroy());
    proxy.sockets.push(near, far);
  });
  proxy.cut = () => {
    for (const socket of proxy.sockets) socket.destroy();
  };
  await once(listener.listen(0, "127.0.0.1"), "listening");
  context.after(() => {
    proxy.cut();
    listener.close().closeAllConnections();
  });
  proxy.url = `http://127.0.0.1:${listener.address().port}${BASE}`;
  return proxy;
}

test("pages, links and the socket stay under the base path, through a reload and an outage", async (context) => {
  const proxy = await startProxy(context);
  const page = await site.page();
  await page.goto(proxy.url);
  await page.getByRole("link", { name: "Hive", exact: true }).click();
  await press(page, "Play");
  await page.waitForURL(`${proxy.url}t/*`);
  await page.reload();
  await says(page, "Your turn");
  await page.locator("[data-hand]:enabled").first().click();
  await page.locator(".hive-legal").first().click();
  await page.locator(".move-row").first().waitFor();
  await press(page, "Share");
  assert.equal(await page.getByRole("dialog").getByRole("textbox").inputValue(), page.url());
  await press(page, "Close");

  // No socket is tried until the server itself answers a fetch, if only to say that it is unwell.
  proxy.down = true;
  proxy.seen = [];
  const probed = page.waitForResponse(`${proxy.url}healthz`);
  proxy.cut();
  await probed;
  await page.waitForResponse(`${proxy.url}healthz`);
  assert(!proxy.seen.includes("ws"));
  proxy.down = false;
  await page.locator(".toast.offline").waitFor({ state: "detached" });
  page.problems = page.problems.filter((text) => !/status of 50[23]/.test(text));

  await press(page, "Resign");
  await press(page.getByRole("dialog"), "Resign");
  await press(page, "Review");
  await settled(page);
  assert(page.url().startsWith(`${proxy.url}analysis/`));
  await page.getByRole("link", { name: "Waggle" }).click();
  await page.locator(".table-row").waitFor();
  assert.equal(page.url(), proxy.url);
  await page.goto(`${proxy.url}new/%C3`);
  await page.locator(".problem").waitFor();
  assert.deepEqual(proxy.strays, []);
});

test("a request that still has the path gets the same answer", async () => {
  const root = site.server.url + BASE.slice(0, -1);
  for (const path of ["", "/", "/t/some-table"])
    assert((await (await fetch(root + path)).text()).includes(`<base href="${BASE}"`), path);
  assert.equal(await (await fetch(`${root}/healthz`)).text(), "ok\n");
  assert.equal((await fetch(`${root}/favicon.svg`)).headers.get("content-type"), "image/svg+xml");
  assert.equal((await fetch(`${root}x/favicon.svg`)).status, 404);
  const client = await connectClient({ url: root });
  assert.equal(client.hello.type, "hello");
  client.close();
});

test("a base path that a browser would misread is refused", async () => {
  for (const path of ["", "games", "//host", "/a/../b", '/a"b', "/a b", "/assets/"])
    await assert.rejects(startServer({ flags: ["--base-path", path] }), /--base-path takes/, path);
});
