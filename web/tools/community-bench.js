/**
 * Times a profile, a leaderboard and "Your move" with USERS users and ten times as many games, and at
 * a tenth of that. The exit status is 1 if a target is missed.
 * Usage: [scripts/postgres run] node web/tools/community-bench.js [USERS]
 */

import { member } from "../tests/support/accounts.js";
import { startServer } from "../tests/support/server.js";
import { onPostgres, sql } from "../tests/support/store.js";

const USERS = Number(process.argv[2] ?? 100000);
const [MILLISECONDS_MAX, GROWTH_MAX] = [20, 2];
const [OWN_GAMES, OWN_TURNS, TRIES] = [2000, 30, 200];

const median = (times) => [...times].sort((a, b) => a - b)[times.length >> 1];
const upTo = (count) =>
  `(WITH RECURSIVE up (n) AS (SELECT CAST(0 AS bigint) UNION ALL SELECT n + 1 FROM up
    WHERE n + 1 < ${count}) SELECT n FROM up) AS up`;

/** The rows of finished games, but for their events. `own` plays OWN_GAMES, at either size. */
function fill(server, own, users) {
  const [games, now] = [10 * users, Date.now()];
  const stride = Math.max(1, Math.floor(games / OWN_GAMES));
  const someone = `'user' || ((n * 7919 + seat * (1 + n / 7 % 997)) % ${users})`;
  const summary = sql(server, "SELECT summary FROM tables").replaceAll("'", "''");
  const statements = [
    `INSERT INTO users (id, name, name_key, account, password, created, seen)
     SELECT 'user' || n, 'Player' || n, 'player' || n, 1,
      (SELECT password FROM users WHERE id = '${own}'), ${now}, ${now} FROM ${upTo(users)}`,
    `INSERT INTO tables (id, game, options, seats, initial, increment, pause, shuffle, invite_hash,
      places1, places2, places3, places4, created, summary, status, rated, listed)
     SELECT 'game' || n, 'hive', '', 2, 300000, 4000, 0, '', '', 1, 1, 0, 0, ${now - games} + n,
      '${summary}', 'over', 1, 1 FROM ${upTo(games)}`,
    `INSERT INTO participants (table_id, seat, place, name, token_hash, user_id, account, since)
     SELECT 'game' || n, seat, 0, 'Player', '',
      CASE WHEN seat = 0 AND n % ${stride} = 0 THEN '${own}' ELSE ${someone} END, 1,
      ${now - games} + n FROM ${upTo(games)} CROSS JOIN (SELECT 0 AS seat UNION SELECT 1) AS seats`,
    `INSERT INTO results SELECT table_id, seat, user_id, 'hive', since, 1 + seat, 2 * seat, 1, 0,
      row_number() OVER (PARTITION BY user_id ORDER BY since), 1500000, 80000, 1510000
     FROM participants WHERE table_id LIKE 'game%' ORDER BY table_id, seat`,
    `INSERT INTO ratings SELECT user_id, 'hive', count(*), ${now}, 900000 + sum(ended) % 1200000,
      80000, 90000000, CASE WHEN sum(ended) % 3 > 0 THEN ${now + 864e7} END
     FROM results WHERE number IS NOT NULL GROUP BY user_id`,
    `INSERT INTO rivalries SELECT one.user_id, other.user_id, sum(other.seat), 0, sum(one.seat)
     FROM results one JOIN results other ON other.table_id = one.table_id AND other.seat <> one.seat
     GROUP BY 1, 2`,
    `INSERT INTO turns (table_id, user_id, rival, ends_at) SELECT 'game' || (n * 10),
      CASE WHEN n % ${Math.floor(users / OWN_TURNS)} = 1 THEN '${own}' ELSE 'user' || n END, '',
      ${now + 864e5} + n FROM ${upTo(users)}`,
    ...(onPostgres ? ["VACUUM ANALYZE"] : []),
  ];
  for (const statement of statements)
    sql(server, onPostgres ? statement : `PRAGMA cache_size = -300000; ${statement}`);
}

async function serverWith(users) {
  const empty = await startServer({ speed: 1 });
  const busy = await member(empty, "Busy");
  const socket = await busy.connect();
  await socket.ask("create", { game: "hive", seats: [[{ kind: "here" }], [{ kind: "friend" }]] });
  await empty.stop();
  fill(empty, sql(empty, "SELECT id FROM users WHERE name = 'Busy'"), users);
  busy.server = await startServer({ data: empty.data, speed: 1 });
  return busy;
}

const REQUESTS = {
  "Profile: ratings": ["/api/users/Busy", ({ ratings }) => ratings.hive.games >= OWN_GAMES],
  "Profile: graph": ["/api/users/Busy/history?game=hive", ({ points }) => points.length > 100],
  "Profile: rivals": ["/api/users/Busy/rivals", ({ rivals }) => rivals.length === 20],
  "Profile: games": ["/api/users/Busy/games", ({ games }) => games.length === 20],
  "Profile: games against a rare rival": [
    "/api/users/Busy/games?rival=Player1",
    ({ games }) => games.length < 20,
  ],
  Leaderboard: ["/api/leaderboards/hive", ({ players }) => players.length === 100],
  "Your move": ["/api/me/turns", ({ turns }) => turns.length >= OWN_TURNS],
};

/** The two sizes take turns, so that whatever else the machine does falls on both alike. */
async function timeRequests(devices) {
  let met = true;
  console.log(`| Request | ${USERS / 10} users | ${USERS} users |\n|---|--:|--:|`);
  for (const [name, [path, isWhole]] of Object.entries(REQUESTS)) {
    const times = devices.map(() => []);
    for (let round = 0; round < TRIES; round++)
      for (const [index, device] of devices.entries()) {
        const start = performance.now();
        const answer = await (await device.fetch(path)).json();
        times[index].push(performance.now() - start);
        if (answer.code || !isWhole(answer)) throw new Error(`${name}: ${JSON.stringify(answer)}`);
      }
    const [small, large] = times.map(median);
    met &&= large <= MILLISECONDS_MAX && large <= GROWTH_MAX * small;
    console.log(`| ${name} | ${small.toFixed(1)} ms | ${large.toFixed(1)} ms |`);
  }
  return met;
}

const devices = [await serverWith(USERS / 10), await serverWith(USERS)];
const met = await timeRequests(devices);
await Promise.all(devices.map(({ server }) => server.stop()));
process.exit(met ? 0 : 1);
