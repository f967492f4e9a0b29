/** Makes the pictures in docs/images. Usage: node web/tools/screenshots.js [FOLDER [NAME]] */

import { fileURLToPath } from "node:url";
import { member } from "../tests/support/accounts.js";
import {
  DESKTOP,
  launchBrowser,
  openPage,
  openTable,
  PHONE,
  untilState,
} from "../tests/support/browser.js";
import { connect, startServer } from "../tests/support/server.js";
import { hiveMatch, importGame } from "../tests/support/study.js";
import { shootClubNight } from "./club-night.js";

const folder = process.argv[2] ?? fileURLToPath(new URL("../../docs/images", import.meta.url));
/** Only the pictures with this in their names are made. */
const only = process.argv[3] ?? "";
const me = [{ kind: "here", name: "Ann" }];
const bot = (level) => [{ kind: "bot", level }];

/**
 * Each game is played by its hints for so many of the first seat's moves, and until it is `ripe`.
 * The bots then go on alone until the view is as `awaited`.
 */
const scenes = [
  { game: "hive", options: { type: "Base+MLP" }, seats: [me, bot(4)], moves: 11 },
  { game: "triominos", seats: [me, bot(3), bot(2)], ripe: ({ laid }) => laid.length > 14 },
  { game: "honeycombs-turns", pause: 0, seats: [me, bot(3)], moves: 8 },
  {
    game: "honeycombs-race",
    seats: [me, bot(1), bot(1)],
    moves: 11,
    awaited: ({ combs }) => combs.every(({ tiles }) => tiles.length > 4),
  },
  { game: "honeycombs-puzzle", seats: [me], moves: 30 },
  {
    game: "radioactive-bees",
    seats: [me, bot(3)],
    moves: 20,
    ripe: ({ tiles }) => tiles.length > 12,
  },
];

const devices = { desktop: DESKTOP, phone: { ...PHONE, colorScheme: "dark" } };

async function playHints(client, { moves = 0, ripe = () => true }) {
  const mayMove = ({ status, you }) => you.canAct || status === "break" || status === "over";
  for (let made = 0; ; made++) {
    const { status, view } = await client.until(mayMove);
    if (status === "over" || (status !== "break" && made >= moves && ripe(view)))
      return client.state;
    if (status === "break") await client.ask("ready");
    // A bot may steal while the hint is on its way.
    else
      await client
        .ask("hint", { seat: 0 })
        .then(({ move }) => client.ask("move", { seat: 0, move: move.text }))
        .catch(() => null);
  }
}

async function shoot(page, name) {
  if (!name.includes(only)) return;
  await page.waitForFunction(
    () =>
      !document
        .getAnimations()
        .some(
          (animation) =>
            animation.effect.getTiming().iterations === 1 && animation.playState === "running",
        ),
  );
  await page.screenshot({ path: `${folder}/${name}.png` });
}

/** A reviewed game between two bots, at the worst move of its middle game, with the better one as a variation. */
async function reviewedGame(server) {
  const client = await connect(server);
  const [game] = hiveMatch("bot:2", "bot:1", "--games", 2, "--seed", 3, "--set", "type=Base+MLP");
  const study = await importGame(client, game.replace("bot:2", "Ann").replace("bot:1", "Bob"));
  const { plies } = await study.ask("review");
  const loss = ({ chance, bestChance }) => bestChance - chance;
  const worst = plies.slice(12, 28).reduce((one, other) => (loss(other) > loss(one) ? other : one));
  const before = plies[plies.indexOf(worst) - 1].node;
  const { node } = await study.ask("branch", {
    node: before,
    seat: worst.seat,
    move: worst.best.text,
  });
  await study.ask("comment", { node, comment: "I missed this one." });
  client.close();
  return `${server.url}/analysis/${study.analysis}#${worst.node}`;
}

async function shootLobby(server, page) {
  const clock = { initial: 600000, increment: 10000 };
  const bob = await member(server, "Bob");
  await bob.ask("challenge", { game: "triominos", seats: 3, clock });
  await page.goto(`${server.url}/lobby`);
  await page.locator(".rows").waitFor();
  await shoot(page, "lobby-desktop");
}

const [server, browser] = await Promise.all([startServer({ speed: 20 }), launchBrowser()]);
const analysis = await reviewedGame(server);
for (const [device, options] of Object.entries(devices)) {
  const page = await openPage(browser, options);
  await page.goto(server.url, { waitUntil: "networkidle" });
  await shoot(page, `home-${device}`);
  for (const { moves, ripe, awaited = () => true, ...setup } of scenes.filter(({ game }) =>
    game.includes(only),
  )) {
    const client = await connect(server);
    await client.ask("join", await openTable(page, server, setup));
    await playHints(client, { moves, ripe });
    const { ply } = await client.until(({ view }) => awaited(view));
    await page.reload({ waitUntil: "networkidle" });
    await untilState(page, (state) => state.ply >= ply);
    await shoot(page, `${setup.game}-${device}`);
    client.close();
  }
  if (device === "desktop") await shootLobby(server, page);
  await page.goto(analysis);
  await page.locator(".engine-line").first().waitFor();
  await shoot(page, `analysis-${device}`);
  await page.context().close();
}
if ("club-".includes(only) || only.startsWith("club-")) await shootClubNight(browser, shoot);
await Promise.all([browser.close(), server.stop()]);
