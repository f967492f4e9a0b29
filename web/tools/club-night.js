/** Plays the club night that docs/clubs.md pictures. */

import { guest } from "../tests/support/accounts.js";
import { openPage, PHONE } from "../tests/support/browser.js";
import { online } from "../tests/support/lobby.js";
import { startServer } from "../tests/support/server.js";

const NAMES =
  "Ann Bob Chloé Dmitri Eun-ji Farid Greta Hugo Inés Jonas Kofi Lena Mateo Nora Omar Pia";
const PROJECTOR = { viewport: { width: 1366, height: 768 } };

/** A page, and a client that is the same user. */
async function userAt(browser, server, options) {
  const device = await guest(server);
  const page = await openPage(browser, options);
  const [name, value] = device.cookie.split("=");
  await page.context().addCookies([{ name, value, url: server.url }]);
  return [page, await online(device)];
}

async function joinAll(server, tournament, names) {
  const clients = {};
  for (const name of names) {
    clients[name] = await online(await guest(server));
    await clients[name].ask("joinTournament", { tournament, name });
  }
  return clients;
}

/** Makes so many moves at a board, which differ from board to board. */
async function playAt({ table, players, board }, clients, count) {
  const seated = players.map((name) => clients[name]);
  for (const client of seated) await client.ask("join", { table });
  for (let made = 0; made < count; made++) {
    await Promise.all(seated.map((client) => client.ask("ping")));
    const mover = seated.find(({ state }) => state.table === table && state.you.canAct);
    if (!mover) continue;
    const { you, moves } = mover.state;
    const { text } = moves[(board * 31 + made * 17) % moves.length];
    await mover.ask("move", { seat: you.viewer, move: text });
  }
}

export async function shootClubNight(browser, shoot) {
  const server = await startServer({ speed: 1 });
  const [desk, organiser] = await userAt(browser, server, PROJECTOR);
  const [phone, ann] = await userAt(browser, server, PHONE);
  const { tournament } = await organiser.ask("createTournament", {
    name: "Thursday Hive",
    game: "hive",
    format: "swiss",
    rounds: 4,
    guests: true,
    options: { type: "Base+MLP" },
    clock: { initial: 600000, increment: 5000 },
  });
  const ask = (type, fields) => organiser.ask(type, { tournament, ...fields });
  async function picture(page, name, selector, path = "") {
    await page.goto(`${server.url}/tournaments/${tournament}${path}`, { waitUntil: "networkidle" });
    await page.locator(selector).first().waitFor();
    await shoot(page, `club-${name}`);
    await page.goto("about:blank");
  }
  async function startRound() {
    await ask("startRound");
    return (await ask("tournament")).rounds.at(-1);
  }
  async function settle(boards) {
    for (const { board } of boards) {
      const ranks = board % 7 ? (board % 3 ? [1, 2] : [2, 1]) : [1, 1];
      await ask("setResult", { board, ranks });
    }
  }

  const clients = { Ann: ann, ...(await joinAll(server, tournament, NAMES.split(" ").slice(1))) };
  await picture(phone, "join", ".event-you");
  await ann.ask("joinTournament", { tournament, name: "Ann" });
  await settle(await startRound());
  await settle(await startRound());
  const third = await startRound();
  for (const board of third) await playAt(board, clients, 12 + board.label);
  await settle(third.slice(5));
  await picture(desk, "desk", ".event-board");
  await picture(desk, "wall", ".wall-board:last-child .viewport", "/wall");
  await settle(third.slice(0, 5));
  await ask("changeTournament", { name: "Thursday Hive", guests: true, real: true });
  const last = await startRound();
  await picture(phone, "real", ".event-my-board");
  await settle(last);
  await picture(phone, "podium", ".event-podium");
  await Promise.all([desk, phone].map((page) => page.context().close()));
  await server.stop();
}
