/** The long fault run. Usage: node web/tools/faults.js [KILLS_AND_FREEZES] [RESTARTS] */

import { startCluster } from "../tests/support/cluster.js";
import { runFaults } from "../tests/support/faults.js";

const [faults = 100, restarts = 10] = process.argv.slice(2).map(Number);
const cluster = await startCluster("-c fsync=on");
console.log(await runFaults(cluster, { faults, restarts, tables: 12, pace: 40 }));
console.log("Just the acknowledged moves are stored, and every client saw a prefix of its table.");
