/**
 * Times the explorer on generated games: a server's first reading of its rated games, moves during
 * that, and look-ups; or an import and look-ups in Chromium. The exit status is 1 if a target is missed.
 * Usage: [scripts/postgres run] node web/tools/explorer-bench.js server [GAMES]
 *        node web/tools/explorer-bench.js browser [GAMES]
 */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { launchBrowser, openPage } from "../tests/support/browser.js";
import { zipOf } from "../tests/support/library.js";
import { connect, program, scratchFolder, startServer } from "../tests/support/server.js";
import { onPostgres, sql } from "../tests/support/store.js";
import { HERE } from "../tests/support/tables.js";

const [where, count] = process.argv.slice(2);
const GAMES = Number(count ?? (where === "server" ? 100000 : 5000));
const [INDEX_SECONDS_MAX, LOOKUP_MILLISECONDS_MAX, LOOKUP_PLIES, TRIES] = [30, 10, 8, 11];
/** More games than this are imported as one file, and not as a zip with a file for each. */
const ZIPPED_MAX = 20000;
const LINE = { game: "hive", seats: 2, options: { type: "Base+MLP" } };

const build = dirname(program);
const scratch = scratchFolder();
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const share = (times, part) =>
  [...times].sort((a, b) => a - b)[Math.floor((times.length - 1) * part)];

function generate(form) {
  execFileSync("ninja", ["-C", build, "bench_explorer"]);
  return String(execFileSync(`${build}/bench_explorer`, [form, GAMES], { maxBuffer: 2 ** 30 }));
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function report(what, figure, unit, most = Infinity) {
  console.log(`${what}: ${figure.toFixed(2)} ${unit}${figure < most ? "" : `, not under ${most}`}`);
  if (!(figure < most)) process.exitCode = 1;
}

/** The median time of the slowest position along the commonest line. `explore` gives `spent` too. */
async function timeLookups(explore) {
  const [plies, medians] = [[], []];
  while (plies.length < LOOKUP_PLIES) {
    const answers = [];
    while (answers.length < TRIES) answers.push(await explore({ ...LINE, plies }));
    if (!plies.length && answers[0].games !== GAMES)
      throw new Error(`it has ${answers[0].games} games`);
    medians.push(
      share(
        answers.map(({ spent }) => spent),
        0.5,
      ),
    );
    plies.push(answers[0].moves[0].move.text);
  }
  report("A look-up, at the slowest position", Math.max(...medians), "ms", LOOKUP_MILLISECONDS_MAX);
}

function fill(server) {
  const rows = generate("trails").trim().split("\n");
  const file = join(scratch, "rows.csv");
  writeFileSync(
    file,
    rows.map((trail, n) => `game${n},${n + 1},${n},${1 + (n % 3)},${trail}\n`).join(""),
  );
  sql(
    server,
    onPostgres
      ? `\\copy explorer_games FROM '${file}' csv`
      : `.import --csv ${file} explorer_games`,
  );
}

async function benchServer() {
  const empty = await startServer({ speed: 1 });
  await empty.stop();
  fill(empty);
  const server = await startServer({ data: empty.data, speed: 1 });
  const [reader, player] = [await connect(server), await connect(server)];
  async function movesUntil(done) {
    const times = [];
    while (!done(times)) {
      if (player.state?.status !== "playing") {
        const { table, token } = await player.ask("create", { game: "hive", seats: [HERE, HERE] });
        await player.ask("join", { table, token });
      }
      const { you, moves } = player.state;
      times.push(await timed(() => player.ask("move", { seat: you.viewer, move: moves[0].text })));
      await sleep(40);
    }
    return times;
  }
  const idle = await movesUntil(({ length }) => length === 40);
  let loading;
  timed(() => reader.ask("explore", LINE)).then((time) => {
    loading = time;
  });
  const busy = await movesUntil(() => loading);
  report(`Reading ${GAMES} games`, loading / 1000, "s", INDEX_SECONDS_MAX);
  for (const [when, times] of Object.entries({ before: idle, meanwhile: busy }))
    console.log(
      `A move ${when}: median ${share(times, 0.5).toFixed(1)} ms, slowest ${share(times, 1).toFixed(1)} ms`,
    );
  await timeLookups(async (line) => {
    await sleep(35);
    const start = performance.now();
    return { ...(await reader.ask("explore", line)), spent: performance.now() - start };
  });
  console.log(
    readFileSync(`/proc/${server.process.pid}/status`, "utf8")
      .match(/VmHWM.*/)[0]
      .replace(/VmHWM:\s*/, "Peak memory: "),
  );
  await server.stop();
}

/** Lets the tool ask the page's library worker as the page does. */
function exposeLibrary() {
  window.Worker = class extends Worker {
    postMessage(message) {
      if (message.method) window.libraryWorker = this;
      super.postMessage(message);
    }
  };
}

function exploreInPage(line) {
  const args = [location.pathname.split("/").at(-1), line, {}];
  const start = performance.now();
  window.libraryWorker.postMessage({ id: -1, method: "explore", args });
  return new Promise((resolve) =>
    window.libraryWorker.addEventListener("message", ({ data }) => {
      if (data.id === -1) resolve({ ...data.value, spent: performance.now() - start });
    }),
  );
}

async function benchBrowser() {
  const pgn = generate("games");
  const file = join(scratch, GAMES > ZIPPED_MAX ? "games.pgn" : "games.zip");
  const files = () => pgn.split(/^(?=\[GameType)/m).map((game, index) => [`${index}.pgn`, game]);
  writeFileSync(file, GAMES > ZIPPED_MAX ? pgn : await zipOf(Object.fromEntries(files())));
  const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
  const page = await openPage(browser);
  await page.addInitScript(exposeLibrary);
  await page.goto(`${server.url}/library`);
  const importing = await timed(async () => {
    await page.locator("input[multiple]").setInputFiles(file);
    await page.locator('.import-report[aria-busy="false"]').waitFor({ timeout: 0 });
  });
  console.log(await page.locator(".import-report p").first().textContent());
  report(`Importing ${GAMES} games`, importing / 1000, "s");
  await page.reload();
  report(
    "Listing them after a reload",
    (await timed(() => page.locator(".listed-game").first().waitFor({ timeout: 0 }))) / 1000,
    "s",
  );
  report("The first look-up", (await page.evaluate(exploreInPage, LINE)).spent / 1000, "s");
  await timeLookups((line) => page.evaluate(exploreInPage, line));
  await Promise.all([browser.close(), server.stop()]);
}

if (!["server", "browser"].includes(where) || !(GAMES > 0)) {
  console.error("Usage: node web/tools/explorer-bench.js server|browser [GAMES]");
  process.exit(2);
}
await (where === "server" ? benchServer() : benchBrowser());
