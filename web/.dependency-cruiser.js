/** The client's layers, as docs/architecture.md gives them. scripts/check-layers runs this. */

import { readdirSync } from "node:fs";

const layers = ["lib", "protocol", "ui", "board", "games", "backend", "shared", "features", "app"];

const game = readdirSync("src/games", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .join("|");

const rule = (name, from, to) => ({ name, severity: "error", from, to });
const inLayers = (names) => `^src/(${names.join("|")})/`;

export default {
  forbidden: [
    ...layers.map((layer, index) =>
      rule(
        `${layer}-uses-only-the-layers-above-it`,
        { path: inLayers([layer]) },
        { path: "^src/", pathNot: inLayers(layers.slice(0, index + 1)) },
      ),
    ),
    rule("every-file-is-in-a-layer", { pathNot: inLayers(layers) }, {}),
    rule(
      "no-feature-imports-another",
      { path: "^src/features/([^/]+)/" },
      { path: "^src/features/", pathNot: "^src/features/$1/" },
    ),
    // A game's own code is in a folder with its name. The registry finds those by a glob.
    rule(
      "shared-code-reaches-a-game-through-the-registry",
      { pathNot: `/(${game})/` },
      { path: `^src/games/(${game})/` },
    ),
    rule(
      "no-game-imports-another",
      { path: `/(${game})/` },
      { path: `^src/.*/(${game})/`, pathNot: "/$1/" },
    ),
    rule("no-cycles", {}, { circular: true }),
  ],
  options: {
    // Imports of types alone count too.
    tsPreCompilationDeps: true,
    includeOnly: "^src/",
    skipAnalysisNotInRules: true,
  },
};
