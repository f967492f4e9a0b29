/** The data folder's privacy, backups, and visitors' addresses. */

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, readdirSync, statSync } from "node:fs";
import { get } from "node:http";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { connect, killServers, program, scratchFolder, startServer } from "../support/server.js";
import { sqliteOnly } from "../support/store.js";
import { HERE, joined, move, refused, seatAll, stopCleanly } from "../support/tables.js";

after(killServers);

const run = (...words) => promisify(execFile)(program, words);
const modeOf = (path) => (statSync(path).mode & 0o777).toString(8);

test(
  "only its owner can read the database, in any folder, and whatever it was before",
  sqliteOnly,
  async () => {
    const data = scratchFolder();
    chmodSync(data, 0o755);
    for (let start = 0; start < 2; start++) {
      const server = await startServer({ data });
      const files = readdirSync(data).map((name) => `${data}/${name}`);
      assert.deepEqual(files.map(modeOf), ["600", "600", "600", "600"]);
      await server.stop("SIGKILL");
      for (const file of files) if (file.includes(".db")) chmodSync(file, 0o644);
    }
  },
);

test(
  "a backup ends under play, is private, and has every move acknowledged before it",
  sqliteOnly,
  async () => {
    const server = await startServer({ speed: 1000 });
    const [player] = await seatAll(server, { game: "honeycombs-puzzle", seats: [HERE] });
    const step = () => move(player, player.state.ply % 2 ? "lift 0,0" : "bbdbfw@0,0");
    const copy = `${scratchFolder()}/it's a copy.db`;
    await step();
    let copied = false;
    const copying = run("backup", copy, "--data", server.data).finally(() => {
      copied = true;
    });
    while (!copied) await step();
    await copying;
    assert.equal(modeOf(copy), "600");
    await assert.rejects(run("backup", `${server.data}/waggle.db`, "--data", server.data), {
      code: 1,
      stderr: /the database itself/,
    });
    await assert.rejects(run("backup", copy, "--data", scratchFolder()), { stderr: /--data/ });
    await stopCleanly(server);

    const data = scratchFolder();
    copyFileSync(copy, `${data}/waggle.db`);
    const restored = await startServer({ data });
    assert((await joined(restored, player.table, player.token)).state.ply >= 1);
    await stopCleanly(restored);
    await run("backup", copy, "--data", server.data);
  },
);

test("an offer to upgrade to HTTP/2 is ignored", async () => {
  const server = await startServer();
  const headers = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c", "HTTP2-Settings": "" };
  for (const path of ["/", "/healthz"]) {
    const [response] = await once(get(server.url + path, { headers }), "response");
    assert.equal(response.resume().statusCode, 200);
  }
  await stopCleanly(server);
});

async function longLine(server) {
  const client = await connect(server);
  const plies = [...Array(1000)].flatMap(() => ["p1 bbdbfw@0,0", "p1 lift 0,0"]);
  const { analysis } = await client.ask("analyse", { game: "honeycombs-puzzle", seats: 1, plies });
  return { analysis, node: (await client.ask("analysis", { analysis })).nodes.at(-1).id };
}

/** Makes tables from a long line until it is refused, and gives how many it made. */
async function fillQuota(server, from, forwarded) {
  const client = await connect(server, { headers: { "X-Forwarded-For": forwarded } });
  let count = 0;
  const makeAll = async () => {
    for (; ; count++) await client.ask("create", { from, seats: [HERE] });
  };
  await refused(makeAll(), "over-quota");
  return count;
}

test("an address comes from a proxy only if that is trusted", async () => {
  for (const trusted of [false, true]) {
    const flags = ["--quota", 1, "--trusted-proxy", trusted ? "127.0.0.0/8" : "192.0.2.1"];
    const server = await startServer({ speed: 1000, flags });
    const from = await longLine(server);
    let visitors = 0;
    while (
      await fillQuota(server, from, `198.51.100.${visitors}, 2001:db8::${visitors}, 127.0.0.2`)
    )
      assert(++visitors < 12);
    assert(visitors >= 8);
    assert.equal((await fillQuota(server, from, "2001:db8:0:1::1")) > 0, trusted);
    await stopCleanly(server);
  }
});
