/** Every relative link in the manual leads to a file, and to a heading where it names one. */

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const pages = ["README.md"].concat(
  readdirSync(join(root, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
);

const proseOf = (page) => readFileSync(join(root, page), "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them from the headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page) {
  return [...proseOf(page).matchAll(/\]\(([^)]+)\)|<img src="([^"]+)"/g)]
    .map(([, link, picture]) => link ?? picture)
    .filter((link) => !/^https?:/.test(link))
    .map((link) => {
      const [path, anchor] = link.split("#");
      return { page, link, file: path ? join(dirname(page), path) : page, anchor };
    });
}

function resolves({ file, anchor }) {
  return existsSync(join(root, file)) && (!anchor || anchorsOf(file).includes(anchor));
}

test("every link and anchor resolves", () => {
  const broken = pages.flatMap(linksOf).filter((link) => !resolves(link));
  assert.deepEqual(
    broken.map(({ page, link }) => `${page}: ${link}`),
    [],
  );
});

test("the README leads to every page of docs/", () => {
  const linked = linksOf("README.md").map(({ file }) => file);
  const left = pages.filter((page) => dirname(page) === "docs" && !linked.includes(page));
  assert.deepEqual(left, []);
});
