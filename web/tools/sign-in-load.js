/**
 * Times moves on a quiet server, and then during bursts of sign-ins. The exit status is 1 if the
 * median move is then over 5 ms slower. Usage: [scripts/postgres run] node web/tools/sign-in-load.js [SIGN_INS]
 */

import { setTimeout as sleep } from "node:timers/promises";
import { member, signIn } from "../tests/support/accounts.js";
import { connect, startServer } from "../tests/support/server.js";

const SIGN_INS = Number(process.argv[2] ?? 60);
const [MOVES, PACE, DELAY_MAX, TRIES_OF_AN_ADDRESS] = [100, 40, 5, 1000];
const here = [{ kind: "here" }];

const server = await startServer({ speed: 1 });
const client = await connect(server, { checked: false });
const share = (times, part) => times[Math.floor((times.length - 1) * part)];

async function timeMoves(times, goesOn) {
  while (goesOn()) {
    if (!client.state?.moves.length || client.state.ply > 20)
      await client.ask("join", await client.ask("create", { game: "hive", seats: [here, here] }));
    const { you, moves } = await client.until((state) => state.you.canAct);
    const start = performance.now();
    await client.ask("move", { seat: you.viewer, move: moves[0].text });
    times.push(performance.now() - start);
    await sleep(PACE);
  }
  times.sort((a, b) => a - b);
}

const names = Array.from({ length: SIGN_INS }, (_, index) => `Member ${index}`);
await Promise.all(names.map((name) => member(server, name)));

const [quiet, during] = [[], []];
await timeMoves(quiet, () => quiet.length < MOVES);
for (
  let tries = SIGN_INS;
  during.length < MOVES && tries <= TRIES_OF_AN_ADDRESS;
  tries += SIGN_INS
) {
  let signingIn = true;
  const burst = Promise.all(names.map((name) => signIn(server, name))).finally(() => {
    signingIn = false;
  });
  await Promise.all([timeMoves(during, () => signingIn), burst]);
}

console.log("| A move | Moves | Median | 95% within | Slowest |\n|---|--:|--:|--:|--:|");
const rows = { Alone: quiet, [`While ${SIGN_INS} sign in at once`]: during };
for (const [name, times] of Object.entries(rows)) {
  const figures = [0.5, 0.95, 1].map((part) => `${share(times, part).toFixed(1)} ms`);
  console.log(`| ${name} | ${times.length} | ${figures.join(" | ")} |`);
}
client.close();
await server.stop();
process.exit(share(during, 0.5) <= share(quiet, 0.5) + DELAY_MAX ? 0 : 1);
