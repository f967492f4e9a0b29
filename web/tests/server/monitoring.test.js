/** /metrics, and the log. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { connect, killServers, serverOnly, startServer } from "../support/server.js";
import { BOT, HERE, move, refused, seatAll, stopCleanly } from "../support/tables.js";

after(killServers);

test("/metrics counts what happened, at its own address alone", serverOnly, async () => {
  const server = await startServer({ flags: ["--metrics", "127.0.0.1:0"] });
  const url = `http://127.0.0.1:${server.metricsPort}`;
  const [player] = await seatAll(server, { game: "hive", seats: [HERE, BOT] });
  await refused(player.ask("join", { table: "none" }), "no-such-table");
  await move(player, "wS1");
  await player.until(({ ply }) => ply === 2);

  const response = await fetch(`${url}/metrics`);
  assert.match(response.headers.get("content-type"), /^text\/plain; version=0\.0\.4/);
  const lines = (await response.text()).trimEnd().split("\n");
  for (const line of lines)
    assert.match(line, /^(# (HELP|TYPE) \w+ .+|\w+(\{\w+="[^"\\]+"\})? [\d.]+)$/);
  const values = Object.fromEntries(lines.map((line) => line.split(" ")));
  const expected = {
    waggle_connections: "1",
    waggle_tables: "1",
    waggle_store_up: "1",
    waggle_moves_total: "2",
    waggle_bot_seconds_count: "1",
    'waggle_queue_length{queue="bot"}': "0",
    'waggle_refusals_total{code="no-such-table"}': "1",
    'waggle_commit_seconds_bucket{le="+Inf"}': values.waggle_commit_seconds_count,
  };
  for (const [name, value] of Object.entries(expected)) assert.equal(values[name], value, name);
  assert(values.waggle_commit_seconds_count >= 3);

  assert.equal((await fetch(`${server.url}/metrics`)).status, 404);
  assert.equal((await fetch(url)).status, 404);
  await assert.rejects(connect({ url }));
  await stopCleanly(server);
  assert.equal(server.errors, "");
});

test("the log counts each hit of a limit, in few lines", serverOnly, async () => {
  const server = await startServer({ speed: 1 });
  const client = await connect(server);
  const answers = await Promise.allSettled(Array.from({ length: 500 }, () => client.ask("ping")));
  await stopCleanly(server);
  const lines = server.errors.trimEnd().split("\n");
  const line = /^waggle: a limit was hit: code=too-fast times=(\d+) latest=\S+$/;
  assert(lines.length <= 2);
  assert.equal(
    lines.reduce((sum, each) => sum + Number(each.match(line)[1]), 0),
    answers.filter(({ reason }) => reason).length,
  );
});
