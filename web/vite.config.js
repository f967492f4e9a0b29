import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import svgpath from "svgpath";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** `import bee from "icon:bee"` gives that game-icons drawing as path data, in a box of 512. */
function icons() {
  const set = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  return {
    name: "icons",
    resolveId: (id) => (id.startsWith("icon:") ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith("\0icon:")) return null;
      const name = id.slice("\0icon:".length);
      if (!set.icons[name]) this.error(`there is no icon called ${name}`);
      const paths = [...set.icons[name].body.matchAll(/ d="([^"]+)"/g)].map((match) => match[1]);
      // Whole numbers look the same, for half the download.
      const path = svgpath(paths.join("M0 0")).rel().round(0).toString();
      return `export default ${JSON.stringify(path)};`;
    },
  };
}

/** The first part of each route's address. */
function pages() {
  const routes = readFileSync(new URL("src/app/App.tsx", import.meta.url), "utf8");
  return [...routes.matchAll(/ path="\/([^/"]+)/g)].map((match) => match[1]);
}

function installable() {
  const icon = (src, size, purpose) => ({
    src,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  return VitePWA({
    strategies: "injectManifest",
    srcDir: "src/app/offline",
    filename: "sw.ts",
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      // The browser keeps an installed app's icons itself.
      globPatterns: ["index.html", "*.svg", "assets/*"],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      rollupFormat: "iife",
    },
    manifest: {
      name: "Waggle",
      short_name: "Waggle",
      description: "Hive, Tri-Ominos, Honeycombs and Radioactive Bees",
      theme_color: "#f2b01e",
      background_color: "#f7f2e7",
      icons: [
        icon("icon-192.png", 192, "any"),
        icon("icon-512.png", 512, "any"),
        icon("icon-maskable.png", 512, "maskable"),
      ],
    },
  });
}

const wasmFile = fileURLToPath(new URL("../build/wasm/waggle.wasm", import.meta.url));

/** `import { url, size } from "wasm:module"` ships what scripts/build-wasm has left, if anything. */
function wasm() {
  return {
    name: "wasm",
    resolveId: (id) => (id === "wasm:module" ? `\0${id}` : null),
    load(id) {
      if (id !== "\0wasm:module") return null;
      const size = statSync(wasmFile, { throwIfNoEntry: false })?.size ?? 0;
      const url = size
        ? `import url from ${JSON.stringify(`${wasmFile}?url`)}`
        : "const url = null";
      return `${url}; const size = ${size}; export { url, size };`;
    },
  };
}

// `npm run dev` serves the client afresh on each change, in front of a running `waggle serve`.
const server = `http://127.0.0.1:${process.env.WAGGLE_PORT ?? 8080}`;

export default defineConfig({
  base: "./",
  plugins: [icons(), wasm(), installable()],
  define: { PAGES: JSON.stringify(pages()) },
  worker: { format: "es" },
  build: { target: "es2022", assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: {
    host: "127.0.0.1",
    fs: { allow: [".", wasmFile] },
    proxy: { "/ws": { target: server, ws: true }, "/healthz": server, "/api": server },
  },
});
