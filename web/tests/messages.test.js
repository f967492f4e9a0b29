/** Every catalog is whole in every language, and has words for each code that the C source gives. */

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "./support/modules.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

const { languages, format } = load(join(root, "web/src/lib/i18n/translate"));

function sourcesIn(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? sourcesIn(path) : [path];
  });
}

/** The code is the first string of such a call, or either of two that a condition picks from. */
const CALL =
  /\b(FAIL|message_set|report_add)\([^";{]*"([a-z][a-z0-9-]*)"(?:\s*:\s*"([a-z0-9-]+)")?/g;

function keysWantedBy(files) {
  return files.flatMap((file) => {
    const source = readFileSync(join(root, file), "utf8").replace(/\/\*[\s\S]*?\*\//g, "");
    return [...source.matchAll(CALL)].flatMap(([, call, ...codes]) =>
      codes.filter(Boolean).map((code) => `${call === "report_add" ? "note" : "refusal"}.${code}`),
    );
  });
}

function documentedRefusals() {
  const page = readFileSync(join(root, "docs/protocol.md"), "utf8");
  const firstCells = page.split("## The server's own refusals")[1].match(/^\|[^|]*/gm);
  return [...firstCells.join("").matchAll(/`([a-z-]+)`/g)].map(([, code]) => `refusal.${code}`);
}

const shell = {
  name: "the shell",
  folder: "web/src/lib/i18n/messages",
  wanted: () => [
    ...keysWantedBy(
      ["src/core", "src/table", "src/play", "src/protocol", "src/service"].flatMap(sourcesIn),
    ),
    // Why a server cannot start is told in the terminal, and reaches no browser.
    // Nor do the complaints at a request that is no sound HTTP.
    ...keysWantedBy(
      sourcesIn("src/server").filter((file) => !/net\/(api|routes)\.c/.test(file)),
    ).filter((key) => !key.startsWith("refusal.start-")),
    ...keysWantedBy(
      ["source.c", "decoder.c", "honeycombs/tile_file.c"].map((file) => `src/records/${file}`),
    ),
    ...documentedRefusals(),
  ],
};

const games = readdirSync(join(root, "src/games"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({
    name,
    folder: `web/src/games/${name}/messages`,
    wanted: () => keysWantedBy(sourcesIn(`src/games/${name}`)),
  }));

const catalogOf = ({ folder }, language) => load(join(root, folder, language)).default;

function formsOf(message) {
  if (typeof message === "string") return [message];
  return Object.entries(message).flatMap(([form, text]) => (form === "by" ? [] : [text]));
}

function placeholders(message) {
  return [
    ...new Set(
      formsOf(message)
        .join()
        .match(/\{\w+\}/g),
    ),
  ].sort();
}

/** The forms that the numbers of a game can take; French and Spanish have another for millions. */
function pluralForms(language) {
  const rules = new Intl.PluralRules(language);
  return [...new Set(["other", ...Array.from({ length: 200 }, (_, n) => rules.select(n))])];
}

function faultsOf(message, english, language) {
  const faults = [];
  if (formsOf(message).some((text) => !text.trim())) faults.push("is empty");
  if (placeholders(message).join() !== placeholders(english).join())
    faults.push(`has ${placeholders(message)}, but English has ${placeholders(english)}`);
  // A plain sentence may stand for a plural where it is worded to suit any number.
  if (typeof message === "string") return faults;
  for (const form of pluralForms(language)) if (!message[form]) faults.push(`lacks "${form}"`);
  const counted = message.by ?? "count";
  const given = [english.by ?? "count", ...placeholders(english).map((name) => name.slice(1, -1))];
  if (!given.includes(counted)) faults.push(`counts by ${counted}, which it is not given`);
  return faults;
}

const records = {
  name: "the analysis section",
  folder: "web/src/features/analysis/messages",
  wanted: () =>
    keysWantedBy(
      [...sourcesIn("src/records"), "src/games/registry.c"].filter(
        (file) => !file.includes("tile_file"),
      ),
    ),
};

const account = {
  name: "the account's pages",
  folder: "web/src/features/account/messages",
  wanted: () => keysWantedBy(sourcesIn("src/community/accounts")),
};

const tournaments = {
  name: "the tournaments' section",
  folder: "web/src/features/tournaments/messages",
  wanted: () => keysWantedBy(sourcesIn("src/community/tournaments")),
};

for (const part of [shell, ...games, account, tournaments, records])
  test(`${part.name} has a message for each of its codes`, () => {
    const known = { ...catalogOf(shell, "en"), ...catalogOf(part, "en") };
    const wanted = [...new Set(part.wanted())];
    assert(wanted.length > 3, "the codes were not found in the source");
    assert.deepEqual(
      wanted.filter((key) => !(key in known)),
      [],
    );
  });

/** The sections of the site that have a catalog of their own. */
const sections = readdirSync(join(root, "web/src/features"))
  .map((name) => ({ name, folder: `web/src/features/${name}/messages` }))
  .filter(({ folder }) => existsSync(join(root, folder)));

const courses = games.map(({ name }) => ({
  name: `the ${name} course`,
  folder: `web/src/games/${name}/course/messages`,
}));

for (const part of [shell, ...games, ...sections, ...courses]) {
  for (const language of languages)
    test(`${part.name} is whole in ${language}`, () => {
      const english = catalogOf(part, "en");
      const catalog = catalogOf(part, language);
      assert.deepEqual(Object.keys(catalog).sort(), Object.keys(english).sort());
      const faults = Object.entries(catalog).flatMap(([key, message]) =>
        faultsOf(message, english[key], language).map((fault) => `${key} ${fault}`),
      );
      assert.deepEqual(faults, []);
    });
}

test("a plural takes the form that its language gives the number", () => {
  const { spectators } = catalogOf(shell, "ru");
  assert.deepEqual(
    [1, 3, 11, 21].map((count) => format("ru", spectators, { count })),
    ["1 зритель", "3 зрителя", "11 зрителей", "21 зритель"],
  );
});
