/** Every request is answered, whatever carries it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "./support/modules.js";

const { createChannel } = load(fileURLToPath(new URL("../src/backend/channel", import.meta.url)));

function open() {
  const sent = [];
  const { backend, receive, lose } = createChannel((text) => sent.push(JSON.parse(text)));
  const answer = (message) => receive(JSON.stringify(message));
  answer({ type: "hello", games: [] });
  return { backend, sent, answer, lose };
}

test("strings go out well formed", () => {
  const { backend, sent } = open();
  backend.request("create", { seats: [[{ name: "🐝 \ud83d \udc1d \0" }]] });
  assert.equal(sent[0].seats[0][0].name, "🐝 \ufffd \ufffd \ufffd");
});

test("an error with no id fails the oldest request that has had no reply", async () => {
  const { backend, answer } = open();
  const [running, unread, later] = ["review", "sit", "ping"].map((type) =>
    backend.request(type, {}),
  );
  answer({ type: "progress", id: 1 });
  answer({ type: "error", id: null, code: "bad-message" });
  await assert.rejects(unread, { code: "bad-message" });
  for (const id of [3, 1]) answer({ type: "ok", id });
  assert.deepEqual([(await running).id, (await later).id], [1, 3]);
});

test("an aborted request is cancelled at the other end", async () => {
  const { backend, sent } = open();
  const stop = new AbortController();
  const asked = backend.request("review", {}, { signal: stop.signal });
  stop.abort();
  await assert.rejects(asked, { code: "cancelled" });
  assert.deepEqual(sent[1], { id: 2, type: "cancel", request: 1 });
});

test("two backends share nothing, so losing one fails only its own requests", async () => {
  const [one, other] = [open(), open()];
  const states = [];
  other.backend.subscribe(({ table }) => states.push(table));
  const [lost, kept] = [one, other].map(({ backend }) => backend.request("ping", {}));
  one.answer({ type: "state", table: "far" });
  other.answer({ type: "state", table: "near" });
  one.lose();
  other.answer({ type: "ok", id: 1 });
  await assert.rejects(lost, { code: "offline" });
  await assert.rejects(one.backend.request("ping", {}), { code: "offline" });
  assert.equal((await kept).type, "ok");
  assert.deepEqual(states, ["near"]);
});
