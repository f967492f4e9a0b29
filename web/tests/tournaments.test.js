/** A club night in a browser. With SHOTS set to a folder, each page is pictured there. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, inspect, press, useSite } from "./shell-support.js";
import { PHONE, pressUntil, untilState } from "./support/browser.js";

const site = useSite({ speed: 1 });

const link = (page, name) => page.getByRole("link", { name, exact: true });
const shows = (page, text) => page.getByText(text).first().waitFor();
const confirm = (page, name) => button(page.getByRole("dialog").last(), name).click();

async function pressAndConfirm(page, name) {
  await press(page, name);
  await confirm(page, name);
}

async function join(url, name) {
  const page = Object.assign(await site.page(PHONE), { name });
  await page.goto(url);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await shows(page, `Playing as ${name}`);
  return page;
}

/** The latest round, as any program gets it. */
async function boardsAt(url) {
  const answer = await fetch(url.replace("/tournaments/", "/api/tournaments/"));
  return (await answer.json()).rounds.at(-1);
}

/** Waits until a phone has gone by itself to its board, and sits on its own side. */
async function atBoard(phone, boards) {
  const { table, players } = boards.find((board) => board.players.includes(phone.name));
  const { you } = await untilState(phone, (state) => state.table === table);
  assert.deepEqual(you.seats, [players.indexOf(phone.name)]);
}

async function resign(phone) {
  await press(phone, "Moves and more");
  await pressAndConfirm(phone, "Resign");
  await link(phone, "Back to the tournament").waitFor();
}

/** Has the page drop its socket, and keeps it from finding the server until it is woken. */
async function putToSleep(phone) {
  let wake;
  const woken = new Promise((resolve) => {
    wake = resolve;
  });
  await phone.route("**/healthz", (route) => woken.then(() => route.continue()));
  await phone.evaluate(() => dispatchEvent(new Event("waggle-cookie")));
  await shows(phone, "Connection lost.");
  return wake;
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path(), "utf8");
}

test("an evening of five, with a latecomer, a no-show, a lost phone and a corrected result", async () => {
  const desk = await site.page();
  await desk.goto(site.server.url);
  await link(desk, "Tournaments").click();
  await link(desk, "New tournament").click();
  await desk.getByLabel("Rounds").selectOption("2");
  await desk.getByRole("radio", { name: "None" }).check();
  await desk.getByText("Timer, guests and latecomers").click();
  await desk.getByLabel("I admit each latecomer myself").check();
  await inspect(desk, "new");
  await press(desk, "Create and invite");
  const url = await desk.getByLabel("Link to join or watch", { exact: true }).inputValue();

  const phones = {};
  for (const name of ["Ann", "Bob", "=Cy<b>", "Dee"]) phones[name] = await join(url, name);
  await shows(desk, "4 players are ready.");
  await inspect(phones.Ann, "waiting");
  await pressUntil(desk, "Tab", ".event-acts > .primary");
  await desk.keyboard.press("Enter");
  await confirm(desk, "Start round 1");
  await button(desk, "Manage board 1").waitFor();
  const first = await boardsAt(url);
  for (const phone of Object.values(phones)) await atBoard(phone, first);
  const [[favourite, noShow], [loser, unlucky]] = first.map(({ players }) => players);
  await link(phones[favourite], "Club night Round 1 · Board 1").waitFor();

  await phones[noShow].context().close();
  delete phones[noShow];
  await press(desk, "Manage board 1");
  await inspect(desk, "board");
  await pressAndConfirm(desk, `${noShow} forfeits`);
  await shows(phones[favourite], "1 board is still playing.");
  await inspect(phones[favourite], "end-sheet");

  phones.Eve = await join(url, "Eve");
  await shows(phones.Eve, "the organiser must admit you");
  await press(desk, "Admit");
  await shows(phones.Eve, "1 board is still playing.");

  await phones[unlucky].context().close();
  await press(desk, "Players");
  await press(desk, `Manage ${unlucky}`);
  await press(desk, "Link back to the seat");
  const seatLink = await desk.getByRole("textbox", { name: "Link back to the seat" }).inputValue();
  await desk.keyboard.press("Escape");
  phones[unlucky] = Object.assign(await site.page(PHONE), { name: unlucky });
  await phones[unlucky].goto(seatLink);
  await press(phones[unlucky], "Play on this device");
  await atBoard(phones[unlucky], first);

  // The wrong player resigns, and the organiser puts it right.
  await resign(phones[unlucky]);
  await shows(desk, "Round 1 is over.");
  await press(desk, "Boards");
  await press(desk, "Manage board 2");
  await press(desk, `${unlucky} wins`);
  await shows(phones[unlucky], "Points: 1");
  await shows(phones[loser], "Points: 0");

  // One phone misses the start, and finds its board once it is back.
  await press(desk, "Pause");
  await button(desk, "Pause").waitFor({ state: "detached" });
  const wake = await putToSleep(phones[loser]);
  await pressAndConfirm(desk, "Start round 2");
  await shows(desk, "Round 2 of 2");
  wake();
  const second = await boardsAt(url);
  assert.deepEqual(
    second.map(({ players }) => [...players].sort()),
    [[favourite, unlucky].sort(), [loser, "Eve"].sort()],
  );
  for (const phone of Object.values(phones)) await atBoard(phone, second);
  await link(desk, "Wall").click();
  await desk.locator(".wall-position .viewport").nth(1).waitFor();
  await inspect(desk, "wall");
  await link(desk, "Back to the tournament").click();

  // The last board moves to a real table, where both players must agree on the result.
  await press(desk, "Manage board 2");
  await desk.getByText("Change it before the first move").click();
  await press(desk, "Play it with real tiles");
  await resign(phones[favourite]);
  await press(phones.Eve, "Enter the result");
  await press(phones.Eve, "Eve wins");
  await shows(phones[loser], "Eve wins. Is that right?");
  await inspect(phones[loser], "report");
  await press(phones[loser], "Confirm");

  await desk.locator('.event-podium [data-rank="1"]', { hasText: unlucky }).waitFor();
  const rows = await desk.locator(".event-table tbody tr").all();
  const cellsOf = (row) => row.locator("bdi, .event-points").allInnerTexts();
  assert.deepEqual(Object.fromEntries(await Promise.all(rows.map(cellsOf))), {
    [unlucky]: "2",
    [favourite]: "1",
    Eve: "1",
    [loser]: "0",
    [noShow]: "0",
  });
  await inspect(phones.Eve, "finished");
  assert.match(await download(desk, "Standings (CSV)"), /'=Cy<b>/);
  assert((await download(desk, "Games (PGN)")).includes(`"${unlucky}"]`));
  await press(desk, "Log");
  for (const line of [
    `${noShow} forfeited`,
    "Eve was admitted",
    `${unlucky} moved to another device`,
    `${unlucky} wins (before: ${loser} wins)`,
    `${noShow} is taking a break`,
    "Result agreed by",
  ])
    await shows(desk, line);
});
