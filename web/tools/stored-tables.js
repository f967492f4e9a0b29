/**
 * The server's CPU time with 1,000 and with 10,000 stored tables, each with two moves. Needs Linux.
 * Usage: node web/tools/stored-tables.js
 */

import { readdirSync, readFileSync } from "node:fs";
import { connect, startServer } from "../tests/support/server.js";

const HERE = [{ kind: "here", name: "Ann" }];
const [MAKERS, OPENED, LISTS, STARTS] = [20, 500, 200, 5];

function cpuMilliseconds({ process: { pid } }) {
  const times = readdirSync(`/proc/${pid}/task`).map((task) =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8"), 10),
  );
  return times.reduce((sum, time) => sum + time) / 1e6;
}

async function cost(server, work) {
  const before = cpuMilliseconds(server);
  await work();
  return cpuMilliseconds(server) - before;
}

async function makeTables(server, count, tables) {
  const client = await connect(server);
  for (let made = 0; made < count; made++) {
    const table = await client.ask("create", { game: "hive", seats: [HERE, HERE] });
    await client.ask("join", table);
    await client.ask("move", { seat: 0, move: "wS1" });
    await client.ask("move", { seat: 1, move: "bS1 wS1-" });
    tables.push(table.table);
    client.traffic.length = 0;
  }
  client.close();
}

async function costOfStarting(data) {
  const times = [];
  for (let start = 0; start < STARTS; start++) {
    const server = await startServer({ data });
    times.push(cpuMilliseconds(server));
    await server.stop();
  }
  return Math.min(...times);
}

async function measure(count) {
  const tables = [];
  const maker = await startServer({ speed: 1000 });
  const making = await cost(maker, () =>
    Promise.all(Array.from({ length: MAKERS }, () => makeTables(maker, count / MAKERS, tables))),
  );
  await maker.stop();
  const starting = await costOfStarting(maker.data);

  const server = await startServer({ data: maker.data, speed: 1000 });
  const client = await connect(server);
  const spread = (length, from) =>
    Array.from({ length }, (_, index) => tables[(from + (index * count) / length) % count]);
  const listing = await cost(server, async () => {
    for (let list = 0; list < LISTS; list++)
      if ((await client.ask("list", { tables: spread(100, list) })).tables.length !== 100)
        throw new Error("a table was not listed");
  });
  const opening = await cost(server, async () => {
    for (const table of spread(OPENED, 0)) await client.ask("join", { table });
  });
  client.close();
  await server.stop();
  return {
    "making them all": making,
    "starting the server": starting,
    "opening one": opening / OPENED,
    "listing 100": listing / LISTS,
  };
}

const few = await measure(1000);
const many = await measure(10000);
const row = (name, ...cells) =>
  console.log(name.padEnd(20) + cells.map((cell) => cell.padStart(10)).join(""));
row("CPU milliseconds", "1,000", "10,000", "ratio");
for (const [name, time] of Object.entries(few))
  row(name, time.toFixed(2), many[name].toFixed(2), (many[name] / time).toFixed(1));
