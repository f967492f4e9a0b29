/** What a reader keeps in an analysis: signs, drawings, a name and a group; and deleting it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "../support/modules.js";
import { connect, serverOnly, startServer } from "../support/server.js";
import { analyse, importGame, studyAt } from "../support/study.js";
import { refused, sharedServer, stopCleanly } from "../support/tables.js";

const { drawingsIn, withDrawings, DRAWINGS_A_MOVE } = load(
  fileURLToPath(new URL("../../src/features/analysis/board/drawings", import.meta.url)),
);

const server = await sharedServer({ speed: 1000 });
const client = await connect(server);
const GAME = "1. wS1 2. bS1 wS1- 3. wQ -wS1 4. bQ bS1- 5. wA1 -wQ 6. bA1 bQ-";

test("signs, drawings, the name and the group outlast a restart, and read back from PGN", async () => {
  const first = await startServer();
  const made = await importGame(await connect(first), GAME);
  const [root, ...moves] = await made.mainLine();
  const drawings = Array.from({ length: DRAWINGS_A_MOVE }, (_, n) => ({
    colour: ["green", "red", "blue", "yellow"][n % 4],
    from: [n, -n - 1],
    to: n % 3 ? [-120, n] : [n, -n - 1],
  }));
  const comment = withDrawings("[%clk 0:09:58] a } plan", drawings);
  const naming = { name: 'Ann’s "best"] \\ 벌\\', group: "<b>Лига</b>" };
  for (const [index, { id }] of moves.entries())
    await made.ask("glyph", { node: id, glyph: index + 1 });
  for (const { id } of [root, moves[2]]) await made.ask("comment", { node: id, comment });
  await made.ask("nameAnalysis", naming);
  await stopCleanly(first);

  const second = await startServer({ data: first.data });
  const pgn = await studyAt(await connect(second), made).pgn();
  await stopCleanly(second);
  assert.deepEqual(pgn.match(/ [!?]{1,2}(?=\s)/g), [" !", " ?", " !!", " ??", " !?", " ?!"]);
  const again = await importGame(client, pgn);
  const { name, group, nodes } = await again.read();
  assert.deepEqual({ name, group }, naming);
  assert.deepEqual(
    nodes.map(({ glyph }) => glyph),
    [0, 1, 2, 3, 4, 5, 6],
  );
  for (const node of [nodes[0], nodes[3]]) {
    assert.deepEqual(drawingsIn(node.comment), drawings);
    assert.equal(withDrawings(node.comment, []), "[%clk 0:09:58] a } plan");
  }
  assert.equal(await again.pgn(), pgn);
});

test("a name is tidied, listed, left alone when it is not given, and removed by a blank", async () => {
  const study = await importGame(client, GAME);
  const listed = async () => {
    const { analyses } = await client.ask("analyses", { analyses: [study.analysis] });
    return [analyses[0].name, analyses[0].group];
  };
  await study.ask("nameAnalysis", { name: " two\nlines ", group: "🐝".repeat(100) });
  assert.deepEqual(await listed(), ["two lines", "🐝".repeat(100)]);
  await study.ask("nameAnalysis", { group: "  " });
  assert.deepEqual(await listed(), ["two lines", undefined]);
  assert.doesNotMatch(await study.pgn(), /AnalysisGroup/);
  await refused(study.ask("nameAnalysis", { name: "x".repeat(401) }), "bad-message");
  await refused(study.ask("glyph", { node: "", glyph: 1 }), "bad-message");
  await refused(study.ask("glyph", { node: "nowhere", glyph: 1 }), "no-such-node");
});

test("only its owner deletes an analysis, which is then gone for all, and its copy stays", async () => {
  const study = await importGame(client, GAME);
  const copy = await analyse(client, { analysis: study.analysis });
  const reader = studyAt(await connect(server), { analysis: study.analysis });
  await study.ask("comment", { node: "", comment: "mine" });
  await reader.ask("judge", { node: "", seat: 0, move: "wA1" });
  await refused(reader.ask("deleteAnalysis"), "read-only");
  await study.ask("deleteAnalysis");
  for (const type of ["analysis", "export", "evaluate", "comment", "deleteAnalysis"])
    for (const asker of [study, reader])
      await refused(asker.ask(type, { node: "", comment: "late" }), "no-such-analysis");
  const { analyses } = await client.ask("analyses", { analyses: [study.analysis, copy.analysis] });
  assert.deepEqual(
    analyses.map(({ analysis }) => analysis),
    [copy.analysis],
  );
  assert.equal((await copy.read()).plies, 6);
});

test("deleting gives back the quota that it took, and no more", serverOnly, async () => {
  const own = await startServer({ flags: ["--quota", 1] });
  const visitor = await connect(own);
  const study = await importGame(visitor, `1. wS1 {${"x".repeat(300_000)}}`);
  const copy = () => analyse(visitor, { analysis: study.analysis });
  await copy();
  for (let round = 0; round < 3; round++) {
    const last = await copy();
    await refused(copy(), "over-quota");
    await last.ask("deleteAnalysis");
  }
  await stopCleanly(own);
});
