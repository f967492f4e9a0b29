/** The check of the architecture must find each kind of breach. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./support/server.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

const breaches = [
  ["src/table/table.c", '#include "records/record.h"', "src/table may use only"],
  ["src/bots/greedy.c", "#include <time.h>", "no clocks"],
  ["src/play/play.c", "#include <sqlite3.h>", "no I/O"],
  ["src/service/tasks.c", '#include "table/timer.h"', "no I/O"],
  ["src/service/cache.c", '#include "games/hive/hive.h"', "names no game"],
  ["src/table/host.c", "bool is_bees = game == &radioactive_bees_game;", "names no game"],
  ["src/games/hive/rules.c", '#include "games/triominos/board.h"', "does not use another"],
  ["web/src/ui/Page.tsx", 'export const first = "honeycombs-race";', "names no game"],
];

/** A file of the client, what it must not import, and the rule that says so. */
const imports = [
  ["board/drag.ts", "../backend/backend", "board-uses-only-the-layers-above-it"],
  ["lib/until.ts", "../protocol", "lib-uses-only-the-layers-above-it"],
  ["features/lessons/progress.ts", "../play/setup/plan", "no-feature-imports-another"],
  ["app/App.tsx", "../games/hive/art", "shared-code-reaches-a-game-through-the-registry"],
  ["games/triominos/model.ts", "../hive/model", "no-game-imports-another"],
  ["ui/Glyph.tsx", "./Button", "no-cycles"],
  ["stray.ts", "./lib/storage", "every-file-is-in-a-layer"],
];

test("scripts/check-layers names the line of each breach", () => {
  const copy = scratchFolder();
  const check = () => spawnSync(join(root, "scripts/check-layers"), [copy], { encoding: "utf8" });
  for (const folder of ["src", "web/src"])
    cpSync(join(root, folder), join(copy, folder), { recursive: true });
  assert.equal(check().stderr, "");
  for (const [file, line] of breaches) appendFileSync(join(copy, file), `${line}\n`);
  for (const [file, target] of imports)
    appendFileSync(join(copy, "web/src", file), `import type {} from "${target}";\n`);
  const { status, stderr } = check();
  assert.equal(status, 1);
  for (const [file, , rule] of breaches)
    assert(
      stderr.split("\n\n").some((part) => part.includes(rule) && part.includes(`${file}:`)),
      `${file} is not named under "${rule}"`,
    );
  // A cycle is told from any one of its files.
  for (const [file, , rule] of imports)
    assert(
      stderr
        .split("error ")
        .some((part) => part.startsWith(`${rule}:`) && part.includes(`src/${file}`)),
      `${file} is not named under ${rule}`,
    );
});
