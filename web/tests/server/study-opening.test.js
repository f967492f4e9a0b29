/** Uploads, their lists of games, and each origin of an analysis. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { connect, program, serverOnly } from "../support/server.js";
import { analyse, conformance, importGame, listGames, studyAt, upload } from "../support/study.js";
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
} from "../support/tables.js";

// At its true speed, so that the limit on the rate of requests is the true one.
const server = await sharedServer({ speed: 1, flags: ["--workers", 1] });

const SGF = `(;GM[27]SU[hive]P0[id "Zoë"]P1[id "Bo"]
;P0[0 Start P0];P0[1 dropb wQ N 13 .];P0[2 done]C[a bold start])`;
const MIXED = [
  '[White "Léa"]\n[Event "Club"]\n\n1. wS1\n2. bS1 wS1-\n',
  '[White "Bad"]\n\n1. wS1\n2. bS1 wQ-\n',
  `${SGF}\n`,
  "Base+MLP;BlackWins;White[2];wL;bM wL-\n",
  conformance("triominos-01"),
].join("\n");

const badField = (request, field) =>
  assert.rejects(request, { code: "bad-message", args: [field] });

test("a file is listed in UTF-8 or UTF-16, with the place and cause of each bad game", async () => {
  const client = await connect(server);
  const replayed = execFileSync("sh", ["-c", '"$0" replay --json - || true', program], {
    input: MIXED,
  });
  const { args, ...error } = JSON.parse(String(replayed).split("\n")[1]).error;
  for (const encoding of ["utf8", "utf16le"]) {
    await upload(client, Buffer.from(`\uFEFF${MIXED.replaceAll("\n", "\r\n")}`, encoding));
    const games = await listGames(client);
    assert.deepEqual(
      games.map(({ index, line, game, players, plies, winners }) =>
        game ? [index, line, game, players, plies > 9 || plies, winners.length] : [index, line],
      ),
      [
        [0, 1, "hive", ["Léa", ""], 2, 0],
        [1, 7],
        [2, 12, "hive", ["Zoë", "Bo"], 1, 0],
        [3, 15, "hive", ["", ""], 2, 1],
        [4, 17, "triominos", ["", ""], true, 1],
      ],
    );
    assert.deepEqual({ ...games[1].error, args }, { ...error, args, game: "hive" });
    assert.deepEqual([error.line, error.ply, error.move], [10, 2, "bS1 wQ-"]);
    await assert.rejects(analyse(client, { index: 1 }), { code: error.code, line: 10 });
    const opened = await (await analyse(client, { index: 2 })).read();
    assert.deepEqual([opened.players, opened.nodes[1].comment], [["Zoë", "Bo"], "a bold start"]);
    assert.deepEqual(
      (await (await analyse(client, { index: 3 })).read()).options,
      games[3].options,
    );
  }
  await badField(analyse(client, { index: 5 }), "index");
});

test("a file in another encoding is read once that is named", async () => {
  const client = await connect(server);
  const data = Buffer.from('[White "\xc0\xed\xff"]\n\n1. wQ', "latin1").toString("base64");
  await client.ask("upload", { offset: 0, data });
  assert((await listGames(client))[0].error);
  await client.ask("upload", { offset: 0, data, encoding: "windows-1251" });
  assert.equal((await listGames(client))[0].players[0], "Аня");
  assert.equal((await (await analyse(client, { index: 0 })).read()).players[0], "Аня");
  for (const type of ["upload", "tiles"])
    await refused(client.ask(type, { offset: 0, data, encoding: "runes" }), "unknown-encoding");
});

test("a file without a game says why, and a bad piece is refused", async () => {
  const client = await connect(server);
  await refused(client.ask("index"), "no-upload");
  await refused(analyse(client, { index: 0 }), "no-upload");
  await badField(client.ask("upload", { offset: 3, data: "QQ==" }), "offset");
  const files = {
    "": "no-game",
    "Dear Ann": "not-a-record",
    "PK\x03\x04\0 zipped bytes": "not-text",
  };
  for (const [file, code] of Object.entries(files)) {
    await upload(client, file);
    assert.deepEqual(
      (await listGames(client)).map(({ error }) => error.code),
      [code],
    );
  }
  await upload(client, "1. w");
  await badField(client.ask("upload", { offset: 5, data: "UQ==" }), "offset");
  await badField(client.ask("upload", { offset: 4, data: "!" }), "data");
  await client.ask("upload", { offset: 4, data: "UQ==" });
  assert.equal((await listGames(client))[0].plies, 1);
});

test(
  "10,000 games reach a client that stops reading, and any of them opens",
  serverOnly,
  async () => {
    const [client, other] = await Promise.all([connect(server), connect(server)]);
    const padding = ["Site", "Event", "Round", "Note"].map(
      (key) => `[${key} "${"x".repeat(190)}"]`,
    );
    const game = (_, index) => `[White "${index}"]\n${padding.join("\n")}\n\n1. wQ\n\n`;
    const file = Array.from({ length: 10000 }, game).join("");
    await upload(client, file);
    await upload(other, file);
    const listed = listGames(client);
    client.socket.pause();
    // The two take turns on one worker, so the first would have ended by now had it not been held.
    await listGames(other);
    client.socket.resume();
    assert.deepEqual(
      (await listed).map(({ index, players }) => [index, Number(players[0])]),
      Array.from({ length: 10000 }, (_, index) => [index, index]),
    );
    for (const index of [9999, 0, 4321])
      assert.equal((await (await analyse(client, { index })).read()).players[0], String(index));
    for (const each of [client, other]) each.close();
  },
);

test("a file has a limit, and a list shortens long tags", async () => {
  const client = await connect(server);
  await refused(upload(client, Buffer.alloc((32 << 20) + 1, " ")), "file-too-large");
  const event = "é".repeat(5000);
  const study = await importGame(client, `[Event "${event}"]\n\n1. wQ`);
  assert.match((await listGames(client))[0].tags.Event, /^é{90,99}\.\.\.$/);
  assert.equal((await study.read()).tags.Event, event);
});

test("a list ends after 100,000 games, and says so", async () => {
  const client = await connect(server);
  await upload(client, "Base;NotStarted;White[1]\n".repeat(100002));
  const games = await listGames(client);
  assert.deepEqual(
    [games.length, games.at(-2).game, games.at(-1).error.code, games.at(-1).line],
    [100001, "hive", "too-many-games", 100001],
  );
  client.close();
});

test("a new game is dealt, and a line is taken as given", async () => {
  const client = await connect(server);
  for (const { name, minSeats, hasBag } of client.hello.games) {
    const study = await analyse(client, { game: name, seats: minSeats });
    const line = await study.mainLine();
    assert.equal(line.length > 1, hasBag, name);
    const { type, id, ...position } = await study.ask("visit", { node: line.at(-1).id });
    assert(!position.drawing && !position.over, name);
    const same = { game: name, seats: minSeats, plies: line.slice(1).map(({ text }) => text) };
    const bare = await client.ask("position", same);
    assert.deepEqual(bare, { ...position, type, id: bare.id, log: [] });
    assert.equal(await (await analyse(client, same)).pgn(), await study.pgn());
  }
  const hive = { game: "hive", seats: 2 };
  const { log, viewer } = await client.ask("position", { ...hive, plies: ["wQ"] });
  assert.deepEqual([log.map(({ text }) => text), viewer], [["wQ"], 1]);
  await badField(client.ask("position", { ...hive, plies: [], viewer: 2 }), "viewer");
  for (const type of ["analyse", "position"]) {
    await badField(client.ask(type, {}), "game");
    await badField(client.ask(type, { ...hive, plies: [1] }), "plies");
    await refused(client.ask(type, { ...hive, seats: 3 }), "bad-seats");
    await refused(client.ask(type, { ...hive, options: { type: "Chess" } }), "bad-game-type");
    await refused(client.ask(type, { ...hive, plies: ["wQ", "wA1 wQ-"] }), "wrong-colour");
  }
});

test("only its token edits an analysis, and anyone may copy it", async () => {
  const client = await connect(server);
  const study = await importGame(client, "1. wQ {mine}");
  const { id: node } = (await study.mainLine())[1];
  const copy = await analyse(client, { analysis: study.analysis });
  for (const token of [undefined, "", copy.token]) {
    const stranger = studyAt(client, { analysis: study.analysis, token });
    assert.equal((await stranger.read()).editable, false);
    for (const type of ["branch", "comment", "promote", "prune"])
      await refused(
        stranger.ask(type, { node, seat: 1, move: "bQ wQ-", comment: "" }),
        "read-only",
      );
  }
  await copy.ask("comment", { node, comment: "theirs" });
  assert.deepEqual(
    [(await study.read()).editable, (await study.mainLine())[1].comment],
    [true, "mine"],
  );
  const ids = [copy.analysis, "none", study.analysis];
  const { analyses } = await client.ask("analyses", { analyses: ids });
  assert.deepEqual(
    analyses.map(({ analysis, game, plies, updated }) => [analysis, game, plies, updated > 1e12]),
    [copy, study].map(({ analysis }) => [analysis, "hive", 1, true]),
  );
  await badField(client.ask("analyses", { analyses: Array(101).fill("a") }), "analyses");
  for (const analysis of ["none", `${study.analysis}x`])
    await refused(analyse(client, { analysis }), "no-such-analysis");
});

test("anyone may analyse a table, unless it is unfinished and has a bag", async () => {
  const stranger = await connect(server);
  const open = async ({ table }) => (await analyse(stranger, { table })).read();
  const friends = await seatAll(server, { game: "hive", seats: [HERE, FRIEND] });
  await playInTurn(friends, ["wQ", "bQ wQ-"]);
  const live = await open(friends[0]);
  assert.deepEqual([live.plies, live.winners], [2, []]);
  await friends[0].ask("resign", { seat: 0 });
  const over = await open(friends[0]);
  assert.deepEqual([over.players, over.plies, over.winners], [["Ann", "Friend 1"], 2, [1]]);

  const hidden = await stranger.ask("create", { game: "triominos", seats: [HERE, BOT] });
  await refused(open(hidden), "record-hidden");
  await refused(open({ table: "none" }), "no-such-table");
});

test("play goes on from any node, with the bag shuffled afresh", async () => {
  const client = await connect(server);
  const study = await importGame(client, conformance("honeycombs-turns-01"));
  const line = await study.mainLine();
  const seats = (await study.read()).players.map(() => HERE);
  const node = line[line.findLastIndex(({ entry }, ply) => ply < 30 && entry) - 1].id;
  const from = { analysis: study.analysis, node };
  const position = await study.ask("visit", { node });
  const hands = new Set();
  for (let tries = 0; tries < 12 && hands.size < 2; tries++) {
    const { table, token } = await client.ask("create", { from, seats, pause: 0 });
    const player = await joined(server, table, token);
    await player.ask("view", { seat: position.viewer });
    assert.deepEqual([player.state.ply, player.state.view], [position.ply, position.view]);
    await move(player, position.moves[0].text);
    await player.ask("view", { seat: position.viewer });
    hands.add(JSON.stringify(player.state.view));
    player.close();
  }
  assert.equal(hands.size, 2);
  await badField(client.ask("create", { from, seats: [...seats.slice(1), FRIEND] }), "seats");
  await badField(client.ask("create", { from, seats: seats.slice(1) }), "seats");
  await refused(client.ask("create", { from: { ...from, node: "x" }, seats }), "no-such-node");
  await refused(
    client.ask("create", { from: { ...from, node: line.at(-1).id }, seats }),
    "game-over",
  );

  const resigned = await importGame(client, "Base+M;BlackWins;Black[1];wM");
  const end = { analysis: resigned.analysis, node: (await resigned.mainLine())[1].id };
  const { table, token } = await client.ask("create", { from: end, seats: [HERE, BOT] });
  const state = await (await joined(server, table, token)).until(({ ply }) => ply === 2);
  assert.deepEqual([state.game, state.options], ["hive", { type: "base+m" }]);
});

test("a listed game has its record's warnings", async () => {
  const client = await connect(server);
  await upload(client, '[White "A"]\n[Result "ask Bob"]\n\n1. wS1\n\n[White "B"]\n\n1. wS1\n');
  const [doubtful, clean] = await listGames(client);
  assert.deepEqual(
    doubtful.warnings.map(({ line, code, args }) => [line, code, args]),
    [[2, "unread-result", ["ask Bob"]]],
  );
  assert.equal(clean.warnings, undefined);
  client.close();
});
