/** Small steps on the analysis pages, for their tests. */

import { readFileSync } from "node:fs";
import { button, press } from "./shell-support.js";
import { connect } from "./support/server.js";
import { importGame } from "./support/study.js";

/** White walls the black queen in, but misses the win once. Each is a move and BoardSpace's cell. */
const SHORT_GAME = [
  ["wS1", "N 13"],
  ["bQ wS1-", "O 13"],
  ["wQ -wS1", "M 13"],
  ["bG1 bQ-", "P 13"],
  ["wA1 /wS1", "M 12"],
  ["bG2 bQ/", "P 14"],
  ["wA2 \\wS1", "N 14"],
  ["bS1 bQ\\", "O 12"],
  ["wA1 /bQ", "N 12"],
  ["bA1 bG1-", "Q 13"],
  ["wA3 -wQ", "L 13"],
  ["bA2 bG2-", "Q 14"],
  ["wA2 \\bQ", "O 14"],
];

export const SHORT_MOVES = SHORT_GAME.map(([move]) => move);

export function shortSgf(white = "ann", black = "bob") {
  const actions = SHORT_GAME.map(([move, cell], ply) => {
    const [piece, place = "."] = move.replaceAll("\\", "\\\\").split(" ");
    return `; P${ply % 2}[${ply + 1} movedone ${"WB"[ply % 2]} ${piece} ${cell} ${place}]`;
  });
  const header = `GM[27]VV[1]\nSU[hive]\nRE[Game won by ${white}]\nP0[id "${white}"]\nP1[id "${black}"]`;
  return `(;\n${header}\n; P0[0 Start P0]\n${actions.join("\n")}\n)\n`;
}

export function hivePgn(moves, tags = {}) {
  const lines = Object.entries({ GameType: "Base", ...tags }).map(
    ([key, value]) => `[${key} "${value}"]`,
  );
  return `${lines.join("\n")}\n\n${moves.map((move, ply) => `${ply + 1}. ${move}`).join("\n")}\n\n`;
}

export const captioned = (page, text) =>
  page.locator(".study-caption", { hasText: text }).first().waitFor();
export const row = (page, number) => page.locator(".move-row").nth(number - 1);
export const saved = (page) => page.locator('[data-state="saved"]').waitFor();

/** Waits until the board, and so the address, has caught up with the move on show. */
export function settled(page) {
  return page.waitForFunction(() => {
    const shown = document.querySelector("[data-node][aria-busy=false]")?.dataset;
    return shown && location.hash === `#${shown.node || "start"}`;
  });
}

/** Through the browser's own chooser. `files` has each one's text, or bytes, by its name. */
export async function chooseFiles(page, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.locator(".drop-zone .button").click(),
  ]);
  await chooser.setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
}

/**
 * Opens a record as its owner, or as a visitor. To spare the machine, the engine is off unless it is
 * asked for, and runs on the server unless `host` is null, which leaves that to the page.
 */
export async function openRecord(
  site,
  record,
  { device, owner = true, engine = false, host = "server", prepare } = {},
) {
  const client = await connect(site.server);
  const { analysis, token } = await importGame(client, record);
  client.close();
  const page = await site.page(device);
  const stored = {
    "waggle.engine": engine,
    "waggle.engineHost": host,
    ...(owner && { [`waggle.analysis.${analysis}`]: { token } }),
  };
  await page.addInitScript((entries) => {
    for (const [key, value] of entries) localStorage[key] ??= JSON.stringify(value);
  }, Object.entries(stored));
  await prepare?.(page);
  const socket = page.waitForEvent("websocket");
  await page.goto(`${site.server.url}/analysis/${analysis}`);
  await settled(page);
  return Object.assign(page, { analysis, socket: await socket });
}

export async function review(page) {
  await press(page, "Review this game");
  await page.locator(".summary").waitFor({ timeout: 120000 });
}

export async function exported(page, name = "Export as PGN") {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Places one of a hand's pieces on the first cell that takes it. */
export async function place(page, piece) {
  await settled(page);
  await page.locator(`[data-hand="${piece}"]`).click();
  await page.locator(".hive-legal").first().click();
}

/** A record's first plies, up to the one of that number. */
export function before(record, ply) {
  return String(record).split(`\n${ply}. `)[0];
}

export async function mainLineOf(site, record) {
  const client = await connect(site.server);
  return (await importGame(client, record)).mainLine().finally(client.close);
}
