/** A short fault run. The long one is web/tools/faults.js. */

import { after, test } from "node:test";
import { startCluster } from "../support/cluster.js";
import { runFaults } from "../support/faults.js";
import { killServers } from "../support/server.js";

after(killServers);

test("kills, freezes and a restart lose no acknowledged move", async (context) => {
  const size = { faults: 4, restarts: 1, tables: 4, pace: 20 };
  context.diagnostic(await runFaults(await startCluster(), size));
});
