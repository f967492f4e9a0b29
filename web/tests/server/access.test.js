/**
 * Every request of the schema, sent by each kind of user about somebody's things. The expected
 * answers are in access/, a file for each part of the protocol.
 *
 * A row is `[answers, fields, options]`. Its answers, `ok` or a refusal's code, are those of a
 * program with no cookie, a guest, another member, the owner, and a banned member whose own the
 * things are. `fields` is given the things, and the asker; it may make more. `options.changesUser`
 * gives the row users of its own.
 */

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { requests } from "../../tools/protocol/schema.js";
import { admin, device, guest, member } from "../support/accounts.js";
import { FRIEND, HERE, joined, sharedServer } from "../support/tables.js";

const server = await sharedServer();
const folder = new URL("access/", import.meta.url);
const rows = {};
for (const file of readdirSync(folder))
  Object.assign(rows, (await import(new URL(file, folder))).default);

let members = 0;
const newMember = () => member(server, `Member ${++members}`);

/** A game in which it is the owner's move, against a program; and an analysis with one move. */
async function thingsOf(owner) {
  const socket = await owner.connect();
  const { table, invite } = await socket.ask("create", { game: "hive", seats: [HERE, FRIEND] });
  const rival = await joined(server, table);
  await rival.ask("sit", { invite });
  const { analysis } = await socket.ask("analyse", { game: "hive", seats: 2, plies: ["wA1"] });
  const { nodes } = await socket.ask("analysis", { analysis });
  for (const client of [socket, rival]) client.close();
  return { owner, table, analysis, node: nodes[1].id };
}

async function newCast() {
  const [visitor, other, owner, banned] = await Promise.all([
    guest(server),
    newMember(),
    newMember(),
    newMember(),
  ]);
  const bannedThings = await thingsOf(banned);
  await admin(server, "ban", banned.name);
  return { askers: [device(server), visitor, other, owner, banned], owner, banned, bannedThings };
}

async function answerTo(type, asker, things, makeFields) {
  const fields = await makeFields(things, asker);
  const socket = requests[type].http ? null : await asker.connect();
  await socket?.ask("join", { table: things.table });
  const answer = await (socket ?? asker).ask(type, fields).then(
    () => "ok",
    (error) => {
      assert(error.code && error.code !== "ERR_ASSERTION", error);
      assert(socket || (error.status >= 400 && error.status < 500), `status ${error.status}`);
      return error.code;
    },
  );
  socket?.close();
  return answer;
}

const usual = await newCast();

test("every request has a row", () => {
  assert.deepEqual(Object.keys(rows).sort(), Object.keys(requests).sort());
});

for (const [type, [answers, fields = () => ({}), { changesUser } = {}]] of Object.entries(rows))
  test(`who may send ${type}`, async () => {
    const { askers, owner, banned, bannedThings } = changesUser ? await newCast() : usual;
    const things = await thingsOf(owner);
    const found = [];
    for (const asker of askers)
      found.push(await answerTo(type, asker, asker === banned ? bannedThings : things, fields));
    assert.equal(found.join(" "), answers);
  });
