/** People who meet through the lobby, by the protocol alone. */

import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { member } from "./accounts.js";
import { sleep } from "./tables.js";

export const SLOW = { initial: 3600000, increment: 0 };
export const RATED_HIVE = { game: "hive", clock: SLOW, rated: true };

/** Gives what `look` finds, as soon as that is anything. Timers alone could starve the sockets. */
export async function eventually(look, patience = 30000) {
  for (const end = Date.now() + patience; ; await sleep(5).then(setImmediate)) {
    const found = await look();
    if (found) return found;
    assert(Date.now() < end, `it never came: ${look}`);
  }
}

/** A device's socket. `all` lists the pushes of a type, and `next` waits for each in turn. */
export async function online(device, node) {
  const client = await device.connect(node);
  const taken = {};
  const all = (type) =>
    client.traffic
      .filter((text) => text.startsWith(`{"type":"${type}"`))
      .map((text) => JSON.parse(text));
  function next(type) {
    taken[type] = (taken[type] ?? -1) + 1;
    const index = taken[type];
    return eventually(() => all(type)[index]);
  }
  return Object.assign(client, { device, name: device.name, all, next });
}

export function members(server, ...names) {
  return Promise.all(names.map(async (name) => online(await member(server, name))));
}

/** Waits for `paired` to bring all to one table, and joins it. */
export async function sitDown(...clients) {
  const tables = await Promise.all(clients.map(async (each) => (await each.next("paired")).table));
  assert.equal(new Set(tables).size, 1);
  const [table] = tables;
  for (const client of clients) {
    await client.ask("join", { table });
    await client.until((state) => state.table === table);
  }
  return table;
}

/** Seats them through the first one's open challenge. */
export async function meet([maker, ...others], terms = RATED_HIVE) {
  const { challenge } = await maker.ask("challenge", { ...terms, seats: others.length + 1 });
  for (const other of others) await other.ask("acceptChallenge", { challenge });
  return sitDown(maker, ...others);
}

export function resign(client) {
  return client.ask("resign", { seat: client.state.you.seats[0] });
}

export async function beat(winner, loser, terms) {
  const table = await meet([winner, loser], terms);
  await resign(loser);
  return table;
}

export async function ratingOf(client, game = "hive") {
  return (await client.ask("user", { name: client.name })).ratings[game];
}
