import { createRequire } from "node:module";
import { defineConfig } from "vite";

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
      return `export default ${JSON.stringify(paths.join("M0 0"))};`;
    },
  };
}

// `npm run dev` serves the client afresh on each change, in front of a running `waggle serve`.
const server = `http://127.0.0.1:${process.env.WAGGLE_PORT ?? 8080}`;

export default defineConfig({
  base: "./",
  plugins: [icons()],
  build: { target: "es2022", assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: { host: "127.0.0.1", proxy: { "/ws": { target: server, ws: true }, "/healthz": server } },
});
