/** Tournaments run through the protocol alone. */

import { guest } from "./accounts.js";
import { eventually } from "./lobby.js";

/**
 * A new tournament. `ask` sends a request about it as the organiser, or as somebody else; `until`
 * waits for a state.
 */
export async function organise(organiser, fields) {
  const made = { name: "Club night", game: "hive", format: "swiss", guests: true, ...fields };
  const { tournament } = await organiser.ask("createTournament", made);
  const people = new Map();
  const event = {
    tournament,
    people,
    ask: (type, more, asker = organiser) => asker.ask(type, { tournament, ...more }),
    read: (asker) => event.ask("tournament", {}, asker),
    until: (test) => eventually(() => event.read().then((state) => test(state) && state)),
    /** Has a device join, by default a new guest's. It then has its `player` and `status`. */
    async enter(name, device) {
      const person = device ?? (await guest(organiser.server));
      Object.assign(person, await event.ask("joinTournament", { name }, person));
      people.set(person.player, person);
      return person;
    },
    async enterAll(count) {
      for (let index = 1; index <= count; index++) await event.enter(`Player ${index}`);
    },
    /** Gives the boards of the round that it starts. */
    async start(more) {
      const { round } = await event.ask("startRound", more);
      return (await event.read()).rounds[round - 1] ?? [];
    },
    /** A socket in a seat of a board's table. */
    sit: (board, seat, node) => sitAt(people.get(board.numbers[seat]), board.table, node),
    async resign(board, seat = 1, node) {
      const client = await event.sit(board, seat, node);
      await client.ask("resign", { seat });
      client.close();
    },
    /** The first seat wins at each. */
    async playOut(boards) {
      for (const board of boards.filter(({ table }) => table))
        for (let seat = board.numbers.length; --seat; ) await event.resign(board, seat);
    },
    log: async () => (await event.ask("tournamentLog")).log.reverse(),
    codes: async () => (await event.log()).map(({ code }) => code),
  };
  return event;
}

export async function sitAt(device, table, node) {
  const client = await device.connect(node);
  await client.ask("join", { table });
  await client.until((state) => state.table === table);
  return client;
}

export const games = (boards) => boards.filter(({ numbers }) => numbers.length > 1);
export const byes = (boards) => boards.filter(({ numbers }) => numbers.length === 1);

export const pointsOf = ({ standings }) =>
  Object.fromEntries(standings.map(({ player, points }) => [player, points]));
