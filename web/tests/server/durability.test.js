/** Crashes, restarts, a full disk, and the data folder. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { connect, killServers, startServer } from "../support/server.js";
import { onPostgres, sql, sqliteOnly } from "../support/store.js";
import {
  BOT,
  FRIEND,
  HERE,
  joined,
  move,
  playInTurn,
  refused,
  seatAll,
  sleep,
  stopCleanly,
} from "../support/tables.js";

after(killServers);

/** One device that plays both seats of a game, and remembers what it was promised. */
class Player {
  acknowledged = new Map();
  count = 0;

  constructor(setup) {
    this.setup = { ...setup, seats: [HERE, HERE] };
  }

  async resume(server) {
    this.client = await connect(server);
    this.made ??= await this.client.ask("create", this.setup);
    await this.client.ask("join", this.made);
    const stored = new Map(this.client.log.map(({ ply, text }) => [ply, text]));
    for (const [ply, text] of this.acknowledged)
      assert.equal(stored.get(ply), text, `ply ${ply} was lost`);
    if (this.unanswered) await this.send(this.unanswered);
  }

  /** Whether or not the first sending was stored, the move must be the very next ply. */
  async send(request) {
    this.unanswered = request;
    const { ply } = await this.client.ask("move", request);
    assert.equal(ply, request.ply + 1);
    this.acknowledged.set(ply, request.move);
    this.unanswered = null;
    this.count++;
  }

  async step(server) {
    const { client } = this;
    const state = await client.until(
      ({ status, turn }) => status !== "playing" || turn.must.length,
    );
    if (state.status === "over" || state.ply > 600) {
      client.close();
      this.made = null;
      this.acknowledged.clear();
      return this.resume(server);
    }
    if (state.status === "break") return client.ask("ready");
    const [seat] = state.turn.must;
    if (state.you.viewer !== seat) await client.ask("view", { seat });
    const { text } = client.state.moves[Math.floor(Math.random() * client.state.moves.length)];
    return this.send({ seat, move: text, ply: state.ply, key: `key ${this.count}` });
  }

  async playUntilCut(server) {
    try {
      for (;;) await this.step(server);
    } catch (error) {
      if (error instanceof assert.AssertionError || error.type === "error") throw error;
    }
  }
}

test("kill -9 under play loses no acknowledged move", async (context) => {
  const kills = Number(process.env.KILLS ?? 100);
  const games = ["hive", "triominos", "honeycombs-turns", "radioactive-bees"];
  const players = [...games, ...games].map((game) => new Player({ game, pause: 0 }));
  let server = await startServer({ speed: 1000 });
  let cutShort = 0;
  for (let kill = 0; kill <= kills; kill++) {
    await Promise.all(players.map((player) => player.resume(server)));
    if (kill === kills) break;
    const playing = Promise.all(players.map((player) => player.playUntilCut(server)));
    await sleep(20 + Math.random() * 80);
    await server.stop("SIGKILL");
    await playing;
    cutShort += players.filter((player) => player.unanswered).length;
    server = await startServer({ data: server.data, speed: 1000 });
  }
  await stopCleanly(server);
  const moves = players.reduce((sum, player) => sum + player.count, 0);
  context.diagnostic(
    `${kills} kills, ${moves} acknowledged moves, ${cutShort} cut short and sent again`,
  );
  assert(moves > kills && cutShort > 0);
  if (!onPostgres) assert.equal(sql(server, "PRAGMA integrity_check"), "ok");
});

test("downtime is charged to no clock, and a bot goes on", async () => {
  let server = await startServer({ speed: 1 });
  const clients = await seatAll(server, {
    game: "hive",
    seats: [HERE, FRIEND],
    clock: { initial: 60000, increment: 0 },
  });
  await playInTurn(clients, ["wQ", "bQ wQ-"]);
  await sleep(300);
  await playInTurn(clients, ["wA1 -wQ"]);
  const [solo] = await seatAll(server, { game: "hive", seats: [HERE, BOT] });
  await move(solo, "wQ");
  await server.stop("SIGKILL");
  await sleep(3000);

  server = await startServer({ data: server.data });
  const { state } = await joined(server, clients[0].table, clients[1].token);
  assert.equal(state.seats[0].clock, clients[0].state.seats[0].clock);
  assert(state.seats[0].clock <= 59750 && state.seats[1].clock > 58000 && state.running === 1);
  await (await joined(server, solo.table, solo.token)).until(({ ply }) => ply === 2);
  await stopCleanly(server);
});

test(
  "a full disk refuses moves, loses none, and play goes on once there is room",
  sqliteOnly,
  async () => {
    let server = await startServer({ speed: 1000 });
    const limitFiles = (bytes) =>
      execFileSync("prlimit", ["--pid", String(server.process.pid), `--fsize=${bytes}:unlimited`]);
    limitFiles(statSync(`${server.data}/waggle.db-wal`).size + 300000);
    const player = new Player({ game: "radioactive-bees" });
    await player.resume(server);
    await refused(player.playUntilCut(server), "disk-full");
    assert(player.count > 5);
    assert.equal(player.client.state.ply, player.count);
    await refused(player.client.ask("create", player.setup), "disk-full");
    assert.match(server.errors, /cannot store changes/);

    limitFiles("unlimited");
    await player.send(player.unanswered);
    await server.stop("SIGKILL");
    server = await startServer({ data: server.data });
    await player.resume(server);
    assert.equal(player.client.state.ply, player.count);
    await stopCleanly(server);
  },
);

test("a data folder has one server, and a port one too", sqliteOnly, async () => {
  const server = await startServer();
  await assert.rejects(startServer({ data: server.data }), {
    status: 1,
    message: /another Waggle server/,
  });
  await assert.rejects(startServer({ port: server.port }), {
    status: 1,
    message: /cannot listen.*in use/,
  });
  await stopCleanly(server);
});

test(
  "a newer schema, or another program's database, is refused untouched",
  sqliteOnly,
  async () => {
    const server = await startServer();
    await stopCleanly(server);
    const changes = [
      ["user_version = 99", /newer Waggle/],
      ["application_id = 7", /not a Waggle database/],
    ];
    for (const [change, message] of changes) {
      sql(server, `PRAGMA ${change}`);
      const before = readFileSync(`${server.data}/waggle.db`);
      await assert.rejects(startServer({ data: server.data }), { status: 1, message });
      assert.deepEqual(readFileSync(`${server.data}/waggle.db`), before);
    }
  },
);

test(
  "a database that could only be read is refused at the start, and opens once it is mended",
  sqliteOnly,
  async () => {
    const { data, stop } = await startServer();
    await stop("SIGKILL");
    const launcher = process.getuid() ? [] : ["setpriv", "--bounding-set=-dac_override"];
    for (const name of ["waggle.db", "waggle.db-wal", "waggle.db-shm"]) {
      chmodSync(`${data}/${name}`, 0o444);
      const message = new RegExp(`cannot write to .*/${name}: Permission denied`);
      await assert.rejects(startServer({ data, launcher }), { status: 1, message });
      chmodSync(`${data}/${name}`, 0o644);
    }
    await stopCleanly(await startServer({ data, launcher }));
  },
);

test("a damaged table is refused, and the others go on", async () => {
  let server = await startServer();
  const [damaged, whole] = await Promise.all(
    [0, 1].map(async () => (await seatAll(server, { game: "hive", seats: [HERE, HERE] }))[0]),
  );
  await Promise.all([move(damaged, "wQ"), move(whole, "wA1")]);
  await stopCleanly(server);
  sql(server, "UPDATE events SET text = 'bQ' WHERE text = 'wQ'");
  server = await startServer({ data: server.data });
  await refused(joined(server, damaged.table), "damaged-table");
  const { tables } = await (await connect(server)).ask("list", { tables: [whole.table] });
  assert.equal(tables[0].ply, 1);
  assert.equal((await joined(server, whole.table)).state.ply, 1);
  await stopCleanly(server);
});

test("SIGTERM stops it with status 0, even while bots think and clients are there", async () => {
  const server = await startServer();
  const strong = [{ kind: "bot", level: 5 }];
  await Promise.all(
    ["hive", "radioactive-bees", "honeycombs-race"].map((game) =>
      seatAll(server, { game, seats: [strong, HERE] }),
    ),
  );
  const [asker] = await seatAll(server, { game: "hive", seats: [HERE, BOT] });
  asker.ask("hint", { seat: 0 }).catch(() => null);
  await asker.ask("ping");
  await stopCleanly(server);
  assert.equal(server.errors, "");
});
