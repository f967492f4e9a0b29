/** Guests, registering, and the ways of signing in and out. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { admin, device, guest, hungUp, member, PASSWORD, signIn } from "../support/accounts.js";
import { connect, startServer } from "../support/server.js";
import { dump, sql } from "../support/store.js";
import { BOT, FRIEND, HERE, refused, sharedServer, stopCleanly } from "../support/tables.js";

const server = await sharedServer({ flags: ["--trusted-proxy", "127.0.0.1"] });
const from = (address) => device(server, { "x-forwarded-for": address });
const outcome = (request) =>
  request.then(
    () => "ok",
    ({ code }) => code,
  );

async function withThings(who) {
  const client = await who.connect();
  const table = await client.ask("create", { game: "hive", seats: [HERE, BOT] });
  const analysis = await client.ask("analyse", { game: "hive", seats: 2 });
  await who.ask("keepProgress", { key: "lessons", value: "[1]" });
  return { client, ...table, analysis: analysis.analysis, analysisToken: analysis.token };
}

async function assertHas(who, { table, analysis }) {
  const client = await who.connect();
  await client.ask("join", { table });
  assert.deepEqual(client.state.you.seats, [0]);
  assert((await client.ask("analysis", { analysis })).editable);
  assert((await who.ask("myTables")).tables.some((each) => each.table === table));
  assert((await who.ask("myAnalyses")).analyses.some((each) => each.analysis === analysis));
  assert.deepEqual((await who.ask("progress")).progress, [{ key: "lessons", value: "[1]" }]);
  return client;
}

test("a guest has no row until they store something", async () => {
  const count = () => sql(server, "SELECT (SELECT count(*) FROM users), count(*) FROM sessions");
  const visitor = await guest(server);
  await (await visitor.connect()).ask("myTables");
  await (await connect(server)).ask("create", { game: "hive", seats: [HERE, BOT] });
  assert.equal(count(), "0|0");
  await assertHas(visitor, await withThings(visitor));
  assert.equal(count(), "1|1");
  await visitor.ask("hideTable", (await visitor.ask("myTables")).tables[0]);
  assert.deepEqual((await visitor.ask("myTables")).tables, []);
});

test("registering keeps what the guest had, under the new name and a new cookie", async () => {
  const visitor = await guest(server);
  const things = await withThings(visitor);
  const earlier = Object.assign(device(server), { cookie: visitor.cookie });
  const watcher = await connect(server);
  await watcher.ask("join", { table: things.table });
  await visitor.ask("register", { name: "Bea", password: PASSWORD });
  await assertHas(visitor, things);
  await watcher.until(({ seats }) => seats[0].players[0].name === "Bea");
  assert.deepEqual((await visitor.ask("myTables")).tables[0].seats[0].names, ["Bea"]);
  await hungUp(things.client);
  await refused(earlier.ask("myTables"), "signed-out");
});

test("signing in brings the guest's things along, but never an opponent's seat", async () => {
  const [cy, visitor] = await Promise.all([member(server, "Cy"), guest(server)]);
  const things = await withThings(visitor);
  const duel = await (await cy.connect()).ask("create", { game: "hive", seats: [HERE, FRIEND] });
  await things.client.ask("join", { table: duel.table });
  await things.client.ask("sit", { invite: duel.invite });
  await visitor.ask("login", { name: "cy", password: PASSWORD });
  const client = await assertHas(cy, things);
  await client.ask("join", { table: duel.table });
  assert.deepEqual(client.state.seats[1].players[0].name, "");
  assert.equal(
    sql(
      server,
      `SELECT count(DISTINCT user_id) FROM participants WHERE table_id = '${duel.table}'`,
    ),
    "2",
  );
});

test("a link carries a guest to one other device, once", async () => {
  const phone = await guest(server);
  const things = await withThings(phone);
  const lapsed = await phone.ask("makeLink");
  const { link } = await phone.ask("makeLink");
  await refused(device(server).ask("useLink", lapsed), "no-such-link");
  assert.deepEqual(await device(server).ask("useLink", { link, peek: true }), { name: "" });
  const others = [device(server), device(server), device(server)];
  const outcomes = await Promise.all(
    others.map((other) => outcome(other.ask("useLink", { link }))),
  );
  assert.deepEqual(outcomes.toSorted(), ["no-such-link", "no-such-link", "ok"]);
  await assertHas(others[outcomes.indexOf("ok")], things);
  await assertHas(phone, things);

  const old = await phone.ask("makeLink");
  sql(server, "UPDATE tickets SET expires = expires - 600000");
  await refused(device(server).ask("useLink", old), "no-such-link");
});

test("seats and analyses that only a token holds join whoever first shows it", async () => {
  const program = await connect(server);
  const made = await program.ask("create", { game: "hive", seats: [HERE, BOT] });
  const study = await program.ask("analyse", { game: "hive", seats: 2 });
  await program.ask("join", made);
  await program.ask("analysis", study);
  const holdings = (token) => ({
    tables: [{ of: made.table, token: token ?? made.token }],
    analyses: [{ of: study.analysis, token: token ?? study.token }],
  });
  const [first, second] = await Promise.all([guest(server), guest(server)]);
  assert.equal((await second.ask("adopt", holdings("wrong"))).adopted, 0);
  assert.equal((await first.ask("adopt", holdings())).adopted, 2);
  assert.equal((await second.ask("adopt", holdings())).adopted, 0);
  await first.ask("keepProgress", { key: "lessons", value: "[1]" });
  await assertHas(first, { ...made, ...study });
  assert.deepEqual(program.state.you.seats, [0]);
});

test("a name is taken whatever its case or form, and cannot pass for a bot's", async () => {
  const tryName = (name, fields) => outcome(member(server, name, fields));
  for (const name of ["Zoé Straße", "Pepe", "지수", "Talbot", "Иван_2"])
    assert.equal(await tryName(name), "ok", name);
  for (const name of [
    "ZOE\u0301 STRASSE",
    " Ｐｅｐｅ ",
    "Pe\u200bpe",
    "Рере",
    "지수".normalize("NFD"),
    "иван_2",
  ])
    assert.equal(await tryName(name), "name-taken", name);
  for (const name of [
    "Queen bot",
    "bot5",
    "ＢＯＴ",
    "HiveBot",
    "Вöt",
    "여왕벌 봇",
    "A Former Player",
    "waggle",
  ])
    assert.equal(await tryName(name), "name-reserved", name);
  for (const name of [
    "",
    "x",
    "x".repeat(25),
    "bot:5",
    "<b>",
    "-a",
    "=1+1",
    "a  b",
    "a\nb",
    "\u3164\u3164",
    "a/b",
  ])
    assert.equal(await tryName(name), "bad-name", name);
  assert.equal(await tryName("Queen bot", { bot: true }), "name-reserved");
  assert.equal(await tryName("Short", { password: "1234567" }), "short-password");
  const twins = await Promise.all(["Twin", "twin", "TWIN"].map((name) => tryName(name)));
  assert.deepEqual(twins.toSorted(), ["name-taken", "name-taken", "ok"]);
  await member(server, "Accent", { password: "contraseña".normalize("NFD") });
  assert.equal((await signIn(server, "ａｃｃｅｎｔ", "contraseña")).name, "Accent");
});

test("a device that is signed out loses its socket, its cookie and its seats' tokens", async () => {
  const lost = await member(server, "Dee");
  const things = await withThings(lost);
  const home = device(server, { "user-agent": "Mozilla/5.0 (X11; Linux) Gecko Firefox/140.0" });
  await home.ask("login", { name: "Dee", password: PASSWORD });
  const atHome = await assertHas(home, things);
  const { sessions } = await home.ask("sessions");
  assert.equal(sessions.find(({ current }) => current).device, "Firefox, Linux");
  await home.ask(
    "endSession",
    sessions.find(({ current }) => !current),
  );
  await hungUp(things.client);
  await refused(lost.ask("sessions"), "signed-out");
  const thief = await lost.connect();
  await refused(thief.ask("join", things), "bad-token");
  assert(!(await thief.ask("analysis", { ...things, token: things.analysisToken })).editable);
  await atHome.ask("move", { seat: 0, move: "wA1" });
  await atHome.ask("join", things);
  assert.deepEqual(atHome.state.you.seats, [0]);

  await home.ask("logout");
  assert.equal((await home.ask("me")).account, "guest");
  await hungUp(atHome);
});

test("a recovery code works once, however it is typed, and ends every session", async () => {
  const eve = await member(server, "Eve");
  const recover = (recovery) =>
    device(server).ask("recover", { name: "eve", recovery, newPassword: "another password" });
  await refused(recover(""), "wrong-recovery");
  const next = await recover(eve.recovery.toUpperCase().replaceAll("-", " ").replaceAll("0", "O"));
  await refused(recover(eve.recovery), "wrong-recovery");
  await refused(eve.ask("sessions"), "signed-out");
  await refused(signIn(server, "Eve"), "wrong-password");

  const again = await signIn(server, "Eve", "another password");
  const change = (password) => again.ask("changePassword", { password, newPassword: PASSWORD });
  await refused(change("not it"), "wrong-password");
  const last = await change("another password");
  await refused(recover(next.recovery), "wrong-recovery");
  assert.equal((await again.ask("sessions")).sessions.length, 1);

  const { link } = await again.ask("makeLink");
  const stored = dump(server) + server.errors;
  assert.match(stored, /\$argon2id\$/);
  for (const secret of [PASSWORD, last.recovery, link, again.cookie.split("=")[1]])
    assert(!stored.includes(secret));
});

test("guessing is stopped, and the owner still gets in", async () => {
  const fay = await member(server, "Fay");
  const tryAs = (who, password) => outcome(who.ask("login", { name: "Fay", password }));
  async function guessesAllowed(makeDevice) {
    let count = 0;
    while ((await tryAs(await makeDevice(), "a guess")) === "wrong-password") count++;
    return count;
  }
  const withCookie = async (who) => (await who.ask("me")) && who;
  assert.equal(await guessesAllowed(() => device(server)), 10);
  assert.equal(await tryAs(device(server), PASSWORD), "too-many-tries");
  assert.equal(await tryAs(await guest(server), PASSWORD), "ok");
  assert.equal(await guessesAllowed(() => guest(server)), 20);
  await fay.ask("logout");
  assert.equal(await tryAs(fay, PASSWORD), "ok");

  for (const host of [1, 2, 3]) await guessesAllowed(() => withCookie(from(`192.0.2.${host}`)));
  assert((await guessesAllowed(() => from("192.0.2.4"))) <= 4);
  assert.equal(await tryAs(from("192.0.2.5"), PASSWORD), "ok");
});

test("sixty people behind one address register, mistype and sign in at once", async () => {
  await Promise.all(
    Array.from({ length: 60 }, async (_, index) => {
      const [person, name] = [from("198.51.100.1"), `Clubber ${index}`];
      await person.ask("register", { name, password: PASSWORD });
      if (index % 4) return;
      await refused(from("198.51.100.1").ask("login", { name, password: "x" }), "wrong-password");
      await from("198.51.100.1").ask("login", { name, password: PASSWORD });
    }),
  );
});

test("a bot's account has one token at a time, and is marked at its tables", async () => {
  const bot = await member(server, "Mzinga bot", { bot: true });
  const bearer = ({ token }) => device(server, { authorization: `Bearer ${token}` });
  const client = await bearer(bot).connect();
  await client.ask("join", await client.ask("create", { game: "hive", seats: [HERE, FRIEND] }));
  assert.equal(client.state.seats[0].players[0].account, "bot");
  const next = await bot.ask("makeToken");
  await hungUp(client);
  await refused(bearer(bot).ask("me"), "signed-out");
  assert.equal((await bearer(next).ask("me")).name, "Mzinga bot");
});

test("progress has a limit", async () => {
  const learner = await guest(server);
  const keep = (key, value = "1") => learner.ask("keepProgress", { key, value });
  for (let key = 0; key < 32; key++) await keep(`${key}`);
  await refused(keep("32"), "too-many-keys");
  await keep("0", "x".repeat(50000));
  await refused(keep("0", "x".repeat(50001)), "bad-message");
});

test("registration can be by invitation, or off", async () => {
  const club = await startServer({ flags: ["--registration", "invite"] });
  const [first, second] = (await admin(club, "invite", "2")).split("\n");
  await refused(member(club, "Ann"), "registration-invite");
  await member(club, "Ann", { invitation: first });
  await refused(member(club, "Bob", { invitation: first }), "registration-invite");
  await refused(member(club, "Ann", { invitation: second }), "name-taken");
  const pair = ["Bob", "Cy"].map((name) => outcome(member(club, name, { invitation: second })));
  assert.deepEqual((await Promise.all(pair)).toSorted(), ["ok", "registration-invite"]);
  await stopCleanly(club);

  const closed = await startServer({ data: club.data, flags: ["--registration", "off"] });
  await refused(member(closed, "Dee"), "registration-off");
  assert.equal((await (await signIn(closed, "Ann")).ask("me")).registration, "off");
  await stopCleanly(closed);
});
