/** The sounds, as samples. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "./support/modules.js";

const { sounds, synthesise } = load(
  fileURLToPath(new URL("../src/lib/synthesis", import.meta.url)),
);

const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
const energy = (samples) => samples.reduce((sum, each) => sum + each * each, 0);

test("at any rate, each sound can be heard, does not clip, and has died away before it ends", () => {
  for (const rate of [22050, 44100, 96000])
    for (const sound of sounds) {
      const samples = synthesise(sound, rate);
      assert(peak(samples) > 0.2 && peak(samples) < 0.95, `${sound}: ${peak(samples)}`);
      assert(peak(samples.slice(-rate / 100)) < 0.002, sound);
    }
});

test("a tile is a knock, which is over in 60 ms", () => {
  const samples = synthesise("move", 48000);
  assert(energy(samples.slice(0, 48 * 60)) > 0.97 * energy(samples));
});
