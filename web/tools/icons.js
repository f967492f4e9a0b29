/** Draws the installed app's icons from public/favicon.svg. Run it when that changes. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "../tests/support/browser.js";

const inPublic = (name) => fileURLToPath(new URL(`../public/${name}`, import.meta.url));

/** A system cuts a filled icon to its own shape, and may take all but the middle 80%. */
const ICONS = [
  { name: "icon-192.png", size: 192 },
  { name: "icon-512.png", size: 512 },
  { name: "icon-maskable.png", size: 512, filled: true },
  { name: "apple-touch-icon.png", size: 180, filled: true },
];

const drawing = readFileSync(inPublic("favicon.svg"), "utf8");
const browser = await launchBrowser();
const page = await browser.newPage();
for (const { name, size, filled } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<body style="margin: 0; background: ${filled ? "#f2b01e" : "none"}">${drawing}</body>`,
  );
  await page.screenshot({ path: inPublic(name), omitBackground: !filled });
}
await browser.close();
