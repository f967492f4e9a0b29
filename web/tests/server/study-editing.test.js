/** Editing an analysis, and reading its export back. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../support/server.js";
import { analyse, conformance, importGame, studyAt } from "../support/study.js";
import { HERE, joined, refused, sharedServer } from "../support/tables.js";

const server = await sharedServer({ speed: 1000 });
const client = await connect(server);

const ANNOTATED = `[White "Ann"]
[Custom "kept"]

{opening words}
1. wS1 ! {one} {two}
2. bS1 wS1- $14
  ({instead} 2. bG1 wS1- ?! {hop}
   3. wQ -wS1
    (3. wA1 -wS1))
3. wQ -wS1
`;

const texts = (nodes) => nodes.map(({ text }) => text);
const named = async (study, text) => (await study.read()).nodes.find((node) => node.text === text);

async function assertReadsBack(study) {
  const pgn = await study.pgn();
  const again = await importGame(client, pgn);
  assert.equal(await again.pgn(), pgn);
  const [first, second] = [await study.read(), await again.read()];
  assert.deepEqual(second, { ...first, id: second.id, analysis: second.analysis });
}

test("tags, comments, glyphs and variations are all kept", async () => {
  const study = await importGame(client, ANNOTATED);
  const { nodes, tags, plies } = await study.read();
  const parentOf = (node) => nodes.findIndex(({ id }) => id === node.parent);
  assert.deepEqual(
    nodes.map((node) => [parentOf(node), node.text, node.glyph, node.preface, node.comment]),
    [
      [-1, "", 0, "", "opening words"],
      [0, "wS1", 1, "", "one\ntwo"],
      [1, "bS1 wS1-", 14, "", ""],
      [1, "bG1 wS1-", 6, "instead", "hop"],
      [3, "wQ -wS1", 0, "", ""],
      [3, "wA1 -wS1", 0, "", ""],
      [2, "wQ -wS1", 0, "", ""],
    ],
  );
  assert.deepEqual([tags.Custom, plies], ["kept", 3]);
  // Links hold ids, so these may never change.
  assert.deepEqual([nodes[1].id, nodes[2].id], ["1682f9vpd8", "zag1rw3wf8"]);
  assert.equal(new Set(nodes.map(({ id }) => id)).size, nodes.length);
  assert.deepEqual([nodes[5].entry.piece, nodes[5].entry.ply, nodes[6].entry.ply], ["wA1", 3, 3]);
  await assertReadsBack(study);
});

test("a ply that a file gives twice is one node, with all that follows either", async () => {
  const study = await importGame(
    client,
    `1. wQ {a} (1. wA1) ({b} 1. wQ ! {c} 2. bQ wQ- 3. wA1 -wQ (3. wS1 -wQ)) (1. wQ 2. bA1 wQ-)
     2. bQ wQ- {d} 3. wS1 -wQ`,
  );
  const { nodes, plies } = await study.read();
  assert.deepEqual(
    nodes.slice(1).map(({ text, glyph, comment }) => `${text} ${glyph} ${comment}`.trim()),
    ["wQ 1 a\nb\nc", "wA1 0", "bQ wQ- 0 d", "bA1 wQ- 0", "wS1 -wQ 0", "wA1 -wQ 0"],
  );
  assert.equal(plies, 3);
  await assertReadsBack(study);
});

test("promoting and pruning keep ids and comments, and may be sent twice", async () => {
  const study = await importGame(client, ANNOTATED);
  const ids = async () => (await study.read()).nodes.map(({ id }) => id).sort();
  const before = await ids();
  const { id: node } = await named(study, "wA1 -wS1");
  for (const _ of [1, 2]) await study.ask("promote", { node });
  const line = await study.mainLine();
  assert.deepEqual(texts(line), ["", "wS1", "bG1 wS1-", "wA1 -wS1"]);
  assert.equal(line[1].comment, "one\ntwo\ninstead");
  assert.deepEqual(await ids(), before);
  await assertReadsBack(study);

  for (const _ of [1, 2]) await study.ask("prune", { node: line[2].id });
  assert.deepEqual(texts((await study.read()).nodes), ["", "wS1", "bS1 wS1-", "wQ -wS1"]);
  await refused(study.ask("visit", { node }), "no-such-node");
  await refused(study.ask("promote", { node }), "no-such-node");
  await refused(study.ask("prune", { node: "" }), "bad-message");
  await assertReadsBack(study);
});

test("a move lengthens an unfinished game, and is added once", async () => {
  const study = await analyse(client, { game: "hive", seats: 2 });
  const first = await study.ask("branch", { node: "", seat: 0, move: "wq" });
  const again = await study.ask("branch", { node: "", seat: 0, move: "wQ" });
  assert.deepEqual([again.nodes, again.node, again.plies], [first.nodes, first.node, 1]);
  assert.deepEqual(first.nodes, (await study.read()).nodes.slice(1));
  assert.equal((await study.play("")).plies, 1);
  assert.equal((await study.play(first.node)).plies, 2);
  const pgn = await study.pgn();
  await refused(study.ask("branch", { node: "", seat: 1, move: "bQ" }), "not-your-turn");
  await refused(study.ask("branch", { node: "", seat: 0, move: "wM" }), "not-in-game");
  await refused(study.ask("branch", { node: "", seat: 0 }), "bad-message");
  await refused(study.ask("visit", { node: "", viewer: 2 }), "bad-message");
  assert.equal(await study.pgn(), pgn);
});

test("a resigned game keeps its end and its result, and can be explored past them", async () => {
  const bees = '[Game "radioactive-bees"]\n[Result "p2"]\n[Termination "resignation"]\n\n';
  const opening = String(conformance("radioactive-bees-01")).match(/^1\. [^{]*/m)[0];
  for (const file of ["Base;BlackWins;Black[1];wQ", bees + opening]) {
    const study = await importGame(client, file);
    const last = (await study.mainLine()).at(-1).id;
    const beyond = await study.play(last);
    await study.play(last, (moves) => moves[0]);
    const { node } = await study.play(beyond.node);
    const { plies, winners, nodes } = await study.read();
    assert.deepEqual([beyond.plies, plies, winners, nodes.length], [1, 1, [1], 5]);
    await assertReadsBack(study);
    await study.ask("promote", { node });
    assert.deepEqual(
      [(await study.mainLine()).at(-1).id, (await study.read()).winners],
      [node, [1]],
    );
    await assertReadsBack(study);
  }
});

test("a repetition ends a line, unless the record plays on through it", async () => {
  const shuffle = ";wQ \\wS1;bQ bS1/;wQ -wS1;bQ bS1-";
  const moves = `1. wS1;bS1 wS1-;wQ -wS1;bQ bS1-${shuffle.repeat(2)}`;
  const drawn = await importGame(client, moves);
  const [before, last] = (await drawn.mainLine()).slice(-2);
  assert((await drawn.ask("visit", { node: last.id })).over);
  await drawn.ask("prune", { node: last.id });
  assert.deepEqual((await drawn.read()).winners, []);
  await drawn.ask("branch", { node: before.id, seat: 1, move: last.text });
  assert.deepEqual((await drawn.read()).winners, [0, 1]);
  await assertReadsBack(drawn);

  const longer = await importGame(client, `${moves};wA1 -wQ`);
  assert((await longer.play(last.id)).node);
  const from = { analysis: longer.analysis, node: (await longer.mainLine()).at(-1).id };
  const { table } = await client.ask("create", { from, seats: [HERE, HERE] });
  assert.equal((await joined(server, table)).state.status, "playing");
});

test("a variation draws what the main line drew, and the same tiles again after a prune", async () => {
  const study = await importGame(client, conformance("honeycombs-turns-01"));
  const line = await study.mainLine();
  const ply = line.findIndex(({ entry }) => entry);
  const other = (moves) => moves.find(({ text }) => text !== line[ply].entry.text);
  const { nodes, node } = await study.play(line[ply - 1].id, other);
  assert.deepEqual(texts(nodes.slice(1)), [line[ply + 1].text]);
  assert.equal(node, nodes[1].id);

  const fresh = await analyse(client, { game: "honeycombs-turns", seats: 2 });
  const dealt = (await fresh.mainLine()).at(-1).id;
  const first = await fresh.play(dealt);
  await fresh.ask("prune", { node: first.nodes[0].id });
  const second = await fresh.play(dealt, (moves) => moves[0]);
  assert.match(first.nodes[1].text, /^bag /);
  assert.equal(second.nodes[1].text, first.nodes[1].text);
});

const PIECES = [
  ...["{", "}", "}", '"', "\n", "\r\n", "\r", "%", ";", "#", "//", "(", ")", " ", "\t", "\\", "$3"],
  ...["좋은 수", "🐝", "\u00a0", "\ufeff", "\x1a", "\x01", "1. wQ", "(;GM[27]", "1-0", "Base;"],
  ...['[Game "hive"]', '[GameType "Base"]', "[", '[White "x"]', "[%scores 1]"],
];

/** A game without turns lists no moves, so there a tile that was just laid is lifted again. */
async function branchFrom(study, { id, parent, entry }, pick) {
  const { moves } = await study.ask("visit", { node: parent });
  if (moves.length) return study.play(parent, pick);
  const cell = entry.text.split("@")[1];
  return cell
    ? study.ask("branch", { node: id, seat: entry.actor, move: `lift ${cell}` })
    : { node: id };
}

for (const name of [
  "hive",
  "triominos-01",
  "honeycombs-turns-01",
  "honeycombs-race-01",
  "honeycombs-puzzle-01",
  "radioactive-bees-01",
])
  test(`${name} reads back after any edits and comments`, async () => {
    let seed = name.length;
    const below = (limit) => {
      seed = (seed * 48271) % 2147483647;
      return seed % limit;
    };
    const any = (items) => items[below(items.length)];
    const study = await importGame(client, name === "hive" ? ANNOTATED : conformance(name));
    for (let round = 0; round < 4; round++) {
      const { nodes } = await study.read();
      const comment = () => Array.from({ length: 1 + below(9) }, () => any(PIECES)).join("");
      const before = any(nodes.filter(({ entry }) => entry));
      const { node } = await branchFrom(study, before, any);
      for (const id of ["", node, before.id, any(nodes).id]) {
        const stored = (await study.ask("comment", { node: id, comment: comment() })).comment;
        assert.equal((await study.ask("comment", { node: id, comment: stored })).comment, stored);
      }
      if (round % 2) await study.ask("promote", { node });
      if (round === 3) await study.ask("prune", { node });
      await assertReadsBack(study);
    }
  });

test("an ordinary comment is stored as typed, and a blank one removes it", async () => {
  const study = await importGame(client, ANNOTATED);
  const { id: node } = await named(study, "wS1");
  for (const comment of [
    'a {brace} and "quotes"',
    "% one;\n# 둘째 줄\n\n(three)",
    "가".repeat(5000),
  ]) {
    assert.equal((await study.ask("comment", { node, comment })).comment, comment);
    assert.equal((await named(study, "wS1")).comment, comment);
  }
  await refused(study.ask("comment", { node, comment: "a".repeat(5001) }), "comment-too-long");
  await study.ask("comment", { node, comment: " \u00a0\n" });
  assert.match(await study.pgn(), /^1\. wS1 !\n2\. /m);
});

test("two connections that edit at once lose nothing", async () => {
  const study = await analyse(client, { game: "hive", seats: 2, options: { type: "Base+MLP" } });
  const editors = [study, studyAt(await connect(server), study)];
  const { moves } = await study.ask("visit", { node: "" });
  await Promise.all(
    moves.map(async ({ text }, index) => {
      const { ask } = editors[index % 2];
      const { node } = await ask("branch", { node: "", seat: 0, move: text });
      await ask("comment", { node, comment: text });
    }),
  );
  const added = (await study.read()).nodes.slice(1);
  assert.deepEqual(added.map(({ comment }) => comment).sort(), texts(moves).sort());
});

test("an analysis has a limit, at which it can still be read and pruned", async () => {
  const puzzle = (plies, more = "") =>
    `[Game "honeycombs-puzzle"]\n\n${more}${"p1 bbdbfw@0,0\np1 lift 0,0\n".repeat(plies / 2)}`;
  await refused(importGame(client, puzzle(5002)), "analysis-too-large");
  await refused(importGame(client, puzzle(2, `{${"x".repeat(1 << 20)}}\n`)), "analysis-too-large");
  const study = await importGame(client, puzzle(5000));
  const [{ nodes }] = await Promise.all([study.read(), study.read(), client.ask("ping")]);
  const done = { node: "", seat: 0, move: "done" };
  await refused(study.ask("branch", done), "analysis-too-large");
  await study.ask("prune", { node: nodes.at(-1).id });
  assert.equal((await study.ask("branch", done)).plies, 4999);
});

for (const game of client.hello.games.filter(({ hasBag }) => hasBag))
  test(`a record of ${game.name} that stops in the deal can be played on`, async () => {
    const dealt = await analyse(client, { game: game.name, seats: game.minSeats });
    const line = await dealt.mainLine();
    const [start] = (await dealt.pgn()).split(/^3\. /m);
    const study = await importGame(client, start);
    const again = await study.mainLine();
    assert.deepEqual(texts(again.slice(0, 3)), texts(line.slice(0, 3)));
    assert(again.length > 3);
    await study.ask("prune", { node: again.at(-1).id });
    const node = (await study.mainLine()).at(-1).id;
    // A race lists no moves, so the solver finds one.
    const grown = game.analysed
      ? await study.play(node)
      : await study
          .ask("solve", { node, seat: 0 })
          .then(({ log }) => study.ask("branch", { node, seat: 0, move: log[0].text }));
    assert(grown.plies >= again.length);
    await assertReadsBack(study);
  });

test("a branch that names its draws repeats an edit of another copy", async () => {
  const dealt = await (await analyse(client, { game: "honeycombs-turns", seats: 2 })).pgn();
  const [first, second] = [await importGame(client, dealt), await importGame(client, dealt)];
  let node = (await first.mainLine()).at(-1).id;
  for (let drawn = 0; drawn < 6; ) {
    const added = await first.play(node, ([move]) => move);
    const [{ entry }, ...draws] = added.nodes;
    const edit = { node, seat: entry.actor, move: entry.text, draws: texts(draws) };
    if (draws.length)
      await assert.rejects(second.ask("branch", { ...edit, draws: ["p1 pass"] }), {
        type: "error",
      });
    assert.deepEqual((await second.ask("branch", edit)).nodes, added.nodes);
    node = added.node;
    drawn += draws.length;
  }
  assert.equal(await second.pgn(), await first.pgn());
});

test("the main line alone is exported as other programs read it", async () => {
  const study = await importGame(client, ANNOTATED);
  const { record, looseOpening } = await study.ask("export", { mainLine: true });
  assert.equal(record.split("\n\n")[1], "1. wS1\n2. bS1 wS1-\n3. wQ -wS1\n");
  assert.equal(looseOpening, false);
  const loose = await importGame(client, "1. wQ 2. bS1 wQ-");
  assert.equal((await loose.ask("export", { mainLine: true })).looseOpening, true);
  await refused(study.ask("export", { mainLine: true, annotated: true }), "bad-message");
});
