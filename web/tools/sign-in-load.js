/** Times moves on a quiet server, and then during a burst of sign-ins. Usage: sign-in-load.js [SIGN_INS] */

import { member, signIn } from "../tests/support/accounts.js";
import { connect, startServer } from "../tests/support/server.js";

const burst = Number(process.argv[2] ?? 60);
const PACE = 40;
const here = [{ kind: "here" }];

const server = await startServer();
const client = await connect(server, { checked: false });

async function timeMoves(goesOn) {
  const times = [];
  while (goesOn(times)) {
    if (!client.state?.you.canAct || client.state.ply > 20)
      await client.ask("join", await client.ask("create", { game: "hive", seats: [here, here] }));
    const { you, moves } = client.state;
    const start = performance.now();
    await client.ask("move", { seat: you.viewer, move: moves[0].text });
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, PACE));
  }
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor((times.length - 1) * share)].toFixed(1);
  return `${times.length} moves: median ${at(0.5)} ms, 95% ${at(0.95)} ms, slowest ${at(1)} ms`;
}

const names = Array.from({ length: burst }, (_, index) => `Member ${index}`);
await Promise.all(names.map((name) => member(server, name)));
console.log(`Quiet: ${await timeMoves((times) => times.length < 100)}`);

let took;
const start = performance.now();
Promise.all(names.map((name) => signIn(server, name))).then(() => {
  took = performance.now() - start;
});
const during = await timeMoves(() => !took);
console.log(`During ${burst} sign-ins, which took ${(took / 1000).toFixed(1)} s: ${during}`);
client.close();
await server.stop();
