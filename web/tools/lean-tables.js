/** Tables for the load benchmarks, whose clients cost as little as they can. */

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

export const games = ["hive", "triominos", "honeycombs-turns", "radioactive-bees"];

/**
 * A client that keeps its last state as bytes, and reads only what it needs from them. Parsing them
 * all would make this process's garbage collector, and not the server, the thing that is measured.
 */
export async function leanClient(server, { plays, onState }) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/ws`, {
    skipUTF8Validation: true,
  });
  await once(socket, "message");
  const client = {
    ask: (type, fields) =>
      new Promise((resolve, reject) => {
        client.answer = (reply) =>
          reply.type === "ok" ? resolve(reply) : reject(new Error(reply.message));
        socket.send(JSON.stringify({ type, ...fields }));
      }),
    field(key) {
      const start = client.state.indexOf(`"${key}":`) + key.length + 3;
      return client.state.toString("latin1", start, start + 16).match(/\w+|\]/)[0];
    },
    randomMove() {
      const [first, end] = [client.state.indexOf('"moves":['), client.state.indexOf('"log":{')];
      const start =
        client.state.lastIndexOf(
          '"text":',
          first + 10 + Math.floor(Math.random() * (end - first - 20)),
        ) + 7;
      return JSON.parse(
        client.state.toString("latin1", start, client.state.indexOf('"', start + 1) + 1),
      );
    },
  };
  socket.on("message", (bytes) => {
    if (bytes.toString("latin1", 9, 14) !== "state") return client.answer(JSON.parse(bytes));
    if (plays) client.state = bytes;
    onState?.();
  });
  return client;
}

export async function startGame({ game, clock, players, spectators }) {
  const seats = [[{ kind: "here" }], [{ kind: "friend" }]];
  const { table, token, invite } = await players[0].ask("create", { game, seats, clock, pause: 0 });
  await players[0].ask("join", { table, token });
  await players[1].ask("join", { table });
  await players[1].ask("sit", { invite });
  await Promise.all(spectators.map((spectator) => spectator.ask("join", { table })));
}

/** Gives a player who is due and a random move, once the game is in play or a new one is. */
export async function nextMove(table) {
  const { players } = table;
  if (players[0].field("status") === "over") await startGame(table);
  if (players[0].field("status") === "break")
    await Promise.all(players.map((player) => player.ask("ready")));
  const isDue = (player) =>
    player.field("canAct") === "true" &&
    players.every((other) => other.field("ply") === player.field("ply"));
  while (!players.some(isDue)) await sleep(5);
  const seat = players.findIndex(isDue);
  const request = {
    seat,
    move: players[seat].randomMove(),
    key: `ply ${players[seat].field("ply")}`,
  };
  return { seat, request };
}

/** Opens them fifty at a time. `open` is given each one's index. */
export async function openTables(count, open) {
  const tables = [];
  while (tables.length < count) {
    const length = Math.min(50, count - tables.length);
    tables.push(
      ...(await Promise.all(Array.from({ length }, (_, at) => open(tables.length + at)))),
    );
  }
  return tables;
}
