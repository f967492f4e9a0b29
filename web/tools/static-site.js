/** `node static-site.js FOLDER` copies the built client there, marked as having no server. */

import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const BASE = '<base href="/" />';

const [folder] = process.argv.slice(2);
assert(folder, "name the folder to write");
rmSync(join(folder, "assets"), { recursive: true, force: true });
cpSync(new URL("../dist", import.meta.url), folder, { recursive: true });

const path = join(folder, "index.html");
const page = readFileSync(path, "utf8");
assert(page.includes(BASE), "the page has no <base> to replace");
writeFileSync(path, page.replace(BASE, '<meta name="waggle-static" />'));
