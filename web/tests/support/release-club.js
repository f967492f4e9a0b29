/** A small club for a release's database: members, ratings, chat, progress and a tournament. */

import { signIn } from "./accounts.js";
import { beat, eventually, members, ratingOf } from "./lobby.js";
import { organise } from "./tournaments.js";

/** Leaves the tournament between its rounds, for a later version to go on with. */
export async function foundClub(server) {
  const clients = await members(server, "Zoë", "벌집");
  const [host, rival] = clients.map(({ device }) => device);
  const table = await beat(...clients);
  await eventually(() => ratingOf(clients[0]));
  for (const client of clients) client.close();
  for (const each of [host, rival]) await each.ask("allowChat", { table, allow: true });
  await host.ask("say", { table, phrase: "goodGame" });
  await rival.ask("say", { table, text: 'Ещё "одну"?' });
  await host.ask("keepProgress", { key: "lessons", value: '["hive"]' });

  const event = await organise(host);
  await event.enterAll(4);
  await event.playOut(await event.start());
  await event.until(({ standings }) => standings[1].points > 0);
  return { names: [host.name, rival.name], table, tournament: event.tournament };
}

/** All that was stored of it, but for what changes with time, such as a rating's deviation. */
export async function clubContents(server, { names, table, tournament }) {
  const host = await signIn(server, names[0]);
  const users = await Promise.all(names.map((name) => host.ask("user", { name })));
  const { players: chat, typing } = await host.ask("chat", { table });
  const { status, standings, rounds } = await host.ask("tournament", { tournament });
  return {
    users: users.map(({ name, joined, ratings: { hive } }) => [
      name,
      joined,
      hive.rating,
      hive.games,
    ]),
    progress: (await host.ask("progress")).progress,
    typing,
    chat: chat.map(({ name, phrase, text }) => `${name}: ${phrase ?? text}`),
    status,
    standings: standings.map(({ name, points }) => `${name} ${points}`),
    boards: rounds.map((boards) => boards.map((board) => `${board.table} ${board.numbers}`)),
  };
}
