/** Games by days, "Your move", and Web Push to a stand-in for a push service. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { guest, member, PASSWORD, signIn } from "../support/accounts.js";
import {
  dropIn,
  makeKeys,
  pushed,
  secondNode,
  sitDown,
  startPushService,
} from "../support/social.js";
import { dump, sql } from "../support/store.js";
import { BOT, HERE, refused, sharedServer, sleep } from "../support/tables.js";

const service = await startPushService();
const options = { flags: service.flags, speed: 1000 };
const server = await sharedServer(options);
const other = await secondNode(server, options);

const days = (count) => ({ clock: { days: count } });
const waiting = async (user) => (await user.ask("turns")).turns.map(({ table }) => table.table);
const twoGuests = () => Promise.all([guest(server), guest(server)]);

async function untilNone(at, rows) {
  while (sql(at, `SELECT count(*) FROM ${rows}`) !== "0") await sleep(50);
}

test("a clock has either its days or its two times, and only in a game of turns", async () => {
  const socket = await (await guest(server)).connect();
  const create = (game, clock) => socket.ask("create", { game, seats: [HERE, BOT], clock });
  for (const clock of [
    {},
    { days: 0 },
    { days: 15 },
    { initial: 60000 },
    { days: 1, increment: 0 },
  ])
    await refused(create("hive", clock), "bad-message");
  await refused(create("honeycombs-race", { days: 1 }), "bad-message");
  await socket.ask("join", await create("hive", { days: 14 }));
  assert.deepEqual(socket.state.clock, { days: 14 });
  socket.close();
});

test("the games that wait for me are listed by urgency", async () => {
  const [ann, ben] = await twoGuests();
  const socket = await ben.connect(other);
  const tables = [];
  for (const setup of [days(14), days(3), {}, days(7)])
    tables.push(await sitDown([ann, ben], setup));
  assert.deepEqual(await waiting(ann), [tables[1], tables[3], tables[0]]);
  await dropIn(ann, tables[3]);
  await pushed(socket, "turnsChanged");
  assert.deepEqual([await waiting(ann), await waiting(ben)], [[tables[1], tables[0]], [tables[3]]]);
  await socket.ask("join", { table: tables[3] });
  await socket.ask("resign", { seat: 1 });
  assert.deepEqual(await waiting(ben), []);
  socket.close();
});

test("a bot moves with nobody there, and the person is told", async () => {
  const ann = await guest(server);
  const phone = await service.subscribe(ann);
  const socket = await ann.connect();
  const { table } = await socket.ask("create", { game: "hive", seats: [BOT, HERE], ...days(9) });
  socket.close();
  assert.deepEqual(await phone.until(1), ["turn"]);
  assert.deepEqual(await waiting(ann), [table]);
});

test("each device is told of a turn once, in its language, and later if I am at the table", async () => {
  const [ann, ben] = await twoGuests();
  const phone = await service.subscribe(ben, { language: "ko", site: "https://games.example" });
  const laptop = await service.subscribe(ben);
  const table = await sitDown([ann, ben], days(14));
  await dropIn(ann, table, other);
  await Promise.all([phone.until(1), laptop.until(1)]);
  const [{ headers, claims, ...payload }] = phone.got;
  assert.deepEqual(payload, { kind: "turn", topic: table, name: "P0", language: "ko" });
  assert.deepEqual([claims.aud, claims.sub], [service.origin, "https://games.example"]);
  assert(claims.exp > Date.now() / 1000 && claims.exp < Date.now() / 1000 + 86400);
  assert.deepEqual([headers["content-encoding"], headers.topic], ["aes128gcm", table]);

  await dropIn(ben, table);
  const there = await ben.connect();
  await there.ask("join", { table });
  await ann.ask("pushUnsubscribe", phone);
  await ben.ask("pushUnsubscribe", laptop);
  const before = Date.now();
  await dropIn(ann, table);
  await phone.until(2);
  assert(Date.now() - before >= (5 * 60000) / options.speed);
  const next = await sitDown([ben, ann], days(14));
  await phone.until(3);
  assert.deepEqual(
    phone.got.map(({ topic }) => topic),
    [table, table, next],
  );
  assert.equal(laptop.got.length, 1);
  there.close();
});

test("a challenge is told of, with the challenger's name", async () => {
  const [ann, ben] = await Promise.all([member(server, "Ann"), member(server, "Ben")]);
  const phone = await service.subscribe(ben);
  await ann.ask("challenge", { game: "hive", to: "Ben" });
  assert.deepEqual([await phone.until(1), phone.got[0].name], [["challenge"], "Ann"]);
});

test("a dead subscription is dropped, a busy service tried again, and no redirect followed", async () => {
  const [ann, ben] = await twoGuests();
  const [gone, busy, moved] = [
    await service.subscribe(ann, { statuses: [410] }),
    await service.subscribe(ann, { statuses: [503, 429] }),
    await service.subscribe(ann, { statuses: [307] }),
  ];
  await sitDown([ann, ben], days(14));
  await busy.until(3);
  await untilNone(server, `subscriptions WHERE endpoint = '${gone.endpoint}'`);
  assert.deepEqual([gone.got.length, moved.got.length, service.strays], [1, 1, []]);
});

test("an address that a client makes up is refused", async () => {
  const ann = await guest(server);
  const subscribe = (endpoint, keys = makeKeys().keys) =>
    ann.ask("pushSubscribe", { endpoint, keys, language: "en" });
  for (const endpoint of [`${server.url}/healthz`, "https://push.invalid/a", "file:///dev/null"])
    await refused(subscribe(endpoint), "unknown-push-service");
  await refused(subscribe(`${service.origin}/a`, { p256dh: "AA", auth: "AA" }), "bad-message");
});

test("low time is told of once, with a quarter of the days left, or half a day", async () => {
  const [ann, ben] = await twoGuests();
  const [short, long] = [await sitDown([ann, ben], days(1)), await sitDown([ann, ben], days(14))];
  const margin = (table) =>
    sql(server, `SELECT ends_at - warn_at FROM turns WHERE table_id = '${table}'`);
  assert.deepEqual([margin(short), margin(long)], ["21600", "43200"]);
  const phone = await service.subscribe(ann);
  sql(server, `UPDATE turns SET warn_at = 1 WHERE table_id = '${long}'`);
  await dropIn(ann, short);
  assert.deepEqual(await phone.until(1), ["low"]);
  await dropIn(ben, short, other);
  assert.deepEqual(await phone.until(2), ["low", "turn"]);
});

test("a device that has signed out is told nothing, and erasure leaves no subscription", async () => {
  const [eve, ben] = [await member(server, "Eve"), await guest(server)];
  const borrowed = await signIn(server, "Eve");
  const [own, theirs] = [await service.subscribe(eve), await service.subscribe(borrowed)];
  await borrowed.ask("logout");
  await sitDown([eve, ben], days(14));
  await own.until(1);
  await untilNone(server, "push_queue");
  assert.deepEqual(theirs.got, []);
  assert.deepEqual(
    (await eve.ask("download")).pushSubscriptions.map(({ endpoint }) => endpoint).sort(),
    [own.endpoint, theirs.endpoint].sort(),
  );
  await eve.ask("erase", { password: PASSWORD });
  assert(!dump(server).includes(own.endpoint));
});
