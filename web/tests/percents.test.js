/** Chances as whole percentages. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "./support/modules.js";

const { wholePercents } = load(
  fileURLToPath(new URL("../src/features/analysis/percents", import.meta.url)),
);

test("the seats' percentages add up to 100, and only a proof shows 0 or 100", () => {
  for (let thousandths = 0; thousandths <= 1000; thousandths++) {
    const [white, black] = wholePercents([thousandths / 1000, (1000 - thousandths) / 1000]);
    assert.equal(white + black, 100);
    assert(Math.abs(white - thousandths / 10) < 1);
    assert.equal(white % 100 === 0, thousandths % 1000 === 0);
  }
  assert.deepEqual(wholePercents([0.333, 0.334, 0.333]), [33, 34, 33]);
  assert.deepEqual(wholePercents([0.256, 0.257, 0.248, 0.239]), [25, 26, 25, 24]);
  assert.deepEqual(wholePercents([0.997, 0.001, 0.001, 0.001]), [97, 1, 1, 1]);
  assert.equal(wholePercents([0.505, 0, 0.495])[1], 0);
});
