/** What is generated from the protocol's schema is committed, so it must be current. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { files } from "../tools/protocol/files.js";

for (const [path, text] of Object.entries(files))
  test(`${path} is as scripts/generate-protocol writes it`, () => {
    assert.equal(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"), text);
  });
