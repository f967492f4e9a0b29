/** Tables played through the protocol alone. */

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { after } from "node:test";
import { connect, killServers, startServer } from "./server.js";

export const HERE = [{ kind: "here", name: "Ann" }];
export const FRIEND = [{ kind: "friend" }];
export const BOT = [{ kind: "bot", level: 1 }];

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Stops a server, which must go quietly: under the sanitizers, that finds its leaks too. */
export async function stopCleanly(server) {
  assert.equal(await server.stop(), 0, server.errors);
}

/** One server for all of a file's tests. */
export async function sharedServer(options) {
  const server = await startServer(options);
  after(() => stopCleanly(server).finally(killServers));
  return server;
}

/** A client at a table; with no token, a spectator. */
export async function joined(server, table, token) {
  const client = Object.assign(await connect(server), { table, token });
  await client.ask("join", { table, token });
  return client;
}

/** Makes a table, and seats a friend in each open place. Gives the clients, the creator first. */
export async function seatAll(server, setup) {
  const maker = await connect(server);
  const { table, token, invite } = await maker.ask("create", setup);
  maker.close();
  const clients = [Object.assign(await joined(server, table, token), { invite })];
  for (const _ of setup.seats.flat().filter(({ kind }) => kind === "friend")) {
    const friend = await joined(server, table);
    friend.token = (await friend.ask("sit", { invite, name: `Friend ${clients.length}` })).token;
    clients.push(friend);
  }
  await Promise.all(clients.map((client) => client.until(({ status }) => status !== "waiting")));
  return clients;
}

export function move(client, text, fields) {
  return client.ask("move", {
    seat: client.state.you.viewer,
    move: text,
    key: randomUUID(),
    ...fields,
  });
}

/** Plays Hive moves in turn, each once both clients have seen the last. */
export async function playInTurn(clients, moves) {
  for (const text of moves) {
    const { ply } = await move(
      clients.find((client) => client.state.you.canAct),
      text,
    );
    await Promise.all(clients.map((client) => client.until((state) => state.ply >= ply)));
  }
}

export function refused(request, code) {
  return assert.rejects(request, (error) => {
    assert.equal(error.code, code, error.message);
    return true;
  });
}

/** Plays a game of turns to its end, with the moves that `pick` chooses. */
export async function playOut(client, pick = (moves) => moves[0]) {
  const seat = client.state.you.viewer;
  for (;;) {
    const state = await client.until(
      ({ status, you, seats }) =>
        status === "over" || you.canAct || (status === "break" && !seats[seat].ready),
    );
    if (state.status === "over") return state;
    if (state.status === "break") await client.ask("ready");
    else
      await move(client, pick(state.moves).text, { ply: state.ply }).catch((error) =>
        assert.equal(error.code, "stale"),
      );
  }
}

export async function tilesWithPower(server, power) {
  const client = await connect(server);
  const tiles = client.hello.games.find(({ name }) => name === "honeycombs-turns").options[0]
    .default;
  return tiles.replace(/(\w{6})(:\w+)?/g, power ? `$1:${power}` : "$1");
}
