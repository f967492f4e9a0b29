/** Tables and analyses that start from a position, and the editor's request. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { connect, startServer } from "../support/server.js";
import { analyse, importGame } from "../support/study.js";
import {
  BOT,
  FRIEND,
  HERE,
  joined,
  move,
  playInTurn,
  refused,
  seatAll,
  sharedServer,
  stopCleanly,
} from "../support/tables.js";

const server = await sharedServer();
const hive = (position) => ({ game: "hive", options: { position } });

/** The black queen has five neighbours, and the white ant at the end of the tail can be the sixth. */
const WIN_IN_ONE = "base,AQGq3+S3-S4+g4-B,w";
const LINE = "AQqa,b";

test("a table keeps its position through a take-back, a restart and a rematch", async () => {
  const first = await startServer();
  const clients = await seatAll(first, { ...hive(LINE), seats: [HERE, FRIEND] });
  const [white, black] = clients;
  const start = black.state;
  assert.deepEqual(start.options, { type: "base+mlp", position: LINE });
  assert.deepEqual(start.turn.must, [1]);
  await playInTurn(clients, ["bA1 bQ\\"]);
  await black.ask("offer", { seat: 1, kind: "takeback" });
  await white.ask("answer", { accept: true });
  assert.deepEqual((await black.until(({ ply }) => ply === 0)).view, start.view);
  await white.until(({ ply }) => ply === 0);
  await playInTurn(clients, ["bA1 bQ/"]);
  const { view } = white.state;
  await stopCleanly(first);

  const second = await startServer({ data: first.data });
  const again = await Promise.all(clients.map(({ table, token }) => joined(second, table, token)));
  assert.deepEqual((await again[0].until(Boolean)).view, view);
  await again[0].ask("resign", { seat: 0 });
  assert.match((await again[0].ask("record")).record, /\[StartPosition "AQqa,b"\].*1\. bA1 bQ\//s);
  for (const client of again) await client.ask("rematch");
  const { rematch } = await again[0].until((state) => state.rematch);
  const next = await (await joined(second, rematch)).until(Boolean);
  assert.deepEqual(next.view, start.view);
  await stopCleanly(second);
});

test("a bot finds the win, from which no table can start", async () => {
  const seats = [[{ kind: "bot", level: 3 }], HERE];
  const [client] = await seatAll(server, { ...hive(WIN_IN_ONE), seats });
  assert.equal((await client.until(({ status }) => status === "over")).ply, 1);

  const study = await analyse(client, { table: client.table });
  const end = await study.ask("visit", { node: (await study.mainLine()).at(-1).id });
  assert(end.over);
  await refused(client.ask("create", { ...hive(end.notation), seats }), "game-over");
  await refused(client.ask("create", { ...hive("Q,w"), seats }), "lone-piece");
  await refused(client.ask("create", { ...hive(LINE), game: "triominos", seats }), "no-positions");
});

test("an analysis of pasted HOP is reviewed, exported and played on", async () => {
  const client = await connect(server);
  const study = await importGame(client, `${WIN_IN_ONE}\r\n`);
  const { node } = await study.ask("branch", { node: "", seat: 0, move: "wA2 -wA1" });
  const review = await study.ask("review");
  assert.equal(review.plies[0].verdict, "missed-win");
  const copy = await (await importGame(client, await study.pgn())).read();
  assert.deepEqual([copy.options.position, copy.plies], [WIN_IN_ONE, 1]);

  const from = { analysis: study.analysis, node };
  const { table, token } = await client.ask("create", { from, seats: [BOT, HERE] });
  const player = await joined(server, table, token);
  const { options, moves } = await player.until(({ you }) => you.canAct);
  assert.equal(options.position, WIN_IN_ONE);
  await move(player, moves[0].text);
});

test("the editor is told what is wrong, or else the position's text", async () => {
  const client = await connect(server);
  const arrange = (seat, text) => {
    const pieces = text.split(" ").map((word) => {
      const [piece, x, y, mark] = word.split(",");
      return { piece, x: Number(x), y: Number(y), movedLast: Boolean(mark) };
    });
    return client.ask("arrange", { game: "hive", seats: 2, seat, pieces });
  };
  const blame = async (text) => {
    const { fault, faulty } = await arrange(0, text);
    return [fault.code, ...faulty];
  };
  assert.deepEqual(await blame("wQ,900,0 bQ,0,0 bA,1,0"), ["split-hive", 0]);
  assert.deepEqual(await blame("wQ,0,0 bQ,1,0 bA,0,0"), ["not-a-climber", 2]);
  assert.deepEqual(await blame("wQ,0,0 wM,1,0"), ["not-in-game", 1]);
  assert.deepEqual(await blame("wQ,0,0 ,1,0"), ["not-in-game", 1]);
  assert.deepEqual(await blame("wQ,0,0 wQ,1,0"), ["too-many-pieces", 1]);

  const bent = await arrange(0, "bA,501,1,! wQ,500,0 wA,501,0");
  assert.equal(bent.canonical, "base,A+a1-Q,w");
  assert.equal(bent.notation, "base,--A+a1-Q,w");
  assert.deepEqual(
    bent.remarks.map(({ code }) => code),
    ["turns-uneven", "rest-idle"],
  );
  assert.equal((await arrange(0, "wQ,0,0,! bQ,1,0")).remarks[0].code, "rest-unthrown");
});
