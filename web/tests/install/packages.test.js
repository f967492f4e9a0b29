/** The .deb and the tarball: what they hold, and that it works away from the checkout. */

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { killServers, scratchFolder, startServer } from "../support/server.js";
import { BOT, HERE, playOut, seatAll, stopCleanly } from "../support/tables.js";
import { built, run, unpackTarball } from "./support.js";

const prefix = unpackTarball();
const waggle = join(prefix, "bin/waggle");
const deb = built(/^waggle_.*\.deb$/);
const read = (path) => readFileSync(join(prefix, path), "utf8");

const helpOf = (command) => run('"$waggle" $command --help', { waggle, command });
const commands = helpOf("").match(/(?<=^ {2})[a-z]+/gm);
const flagsIn = (text) => text.match(/--[a-z][a-z-]*/g) ?? [];
after(killServers);

test("both packages hold the program, the library and their files", () => {
  const unpacked = scratchFolder();
  run('dpkg-deb --extract "$deb" "$unpacked"', { deb, unpacked });
  for (const path of [
    "bin/waggle",
    "bin/waggle-uhp",
    "include/waggle/waggle.h",
    "lib/libwaggle.a",
    "lib/libwaggle.so",
    "lib/libwaggle.so.1",
    "lib/pkgconfig/waggle.pc",
    "lib/cmake/waggle/waggle-config.cmake",
    "lib/python3/dist-packages/waggle/__init__.py",
    "lib/python3/dist-packages/waggle/py.typed",
    "lib/systemd/system/waggle.service",
    "share/bash-completion/completions/waggle",
    "share/doc/waggle/copyright",
    "share/man/man1/waggle.1",
  ]) {
    assert.ok(existsSync(join(prefix, path)), path);
    assert.ok(existsSync(join(unpacked, "usr", path.replace(/man1.*/, "$&.gz"))), path);
  }
  assert.match(read("share/doc/waggle/copyright"), /MIT License.*game-icons\.net/s);
  assert.equal(run('grep -rlF "$root" "$prefix" || true', { prefix }), "");
});

test("the .deb depends on what the program links, and on what it loads", () => {
  const depends = run('dpkg-deb --field "$deb" Depends', { deb });
  for (const name of ["libwebsockets-evlib-uv", "libwebsockets\\d", "libsqlite3", "libedit"])
    assert.match(depends, new RegExp(name));
});

test("the unpacked program serves its pages and a whole game", async () => {
  const server = await startServer({ executable: waggle });
  const page = await (await fetch(server.url)).text();
  const script = await fetch(new URL(page.match(/src="([^"]+\.js)"/)[1], server.url));
  assert.match(script.headers.get("content-type"), /javascript/);
  await script.text();
  const setup = { game: "radioactive-bees", options: { side: "3" }, seats: [HERE, BOT] };
  const [client] = await seatAll(server, setup);
  assert.ok((await playOut(client)).ply > 4);
  await stopCleanly(server);
  assert.match(run('"$waggle-uhp" <<<"newgame Base"', { waggle }), /Base;NotStarted;White\[1\]/);
});

test("the manual page has every word of every command's help", () => {
  const glyphs = { "\\-": "-", "\\(aq": "'", "\\(ga": "`", "\\(ti": "~", "\\e": "\\" };
  const sections = read("share/man/man1/waggle.1").split(/^\.S[SH] /m);
  const words = (text) => text.trim().split(/\s+/);
  assert.ok(commands.includes("serve") && commands.length >= 10);
  for (const command of commands) {
    const text = sections
      .find((section) => section.startsWith(`${command}\n`))
      .replace(/^\..*/gm, "")
      .replace(/\\(f[BR]|\(..|.)/g, (code) => glyphs[code] ?? "");
    assert.deepEqual(words(text).slice(1), words(helpOf(command)).slice(1));
  }
});

/** What Tab offers after a line, which bash would split at spaces and colons. */
function completions(line) {
  const words = `waggle ${line}`.replaceAll(":", " : ").split(" ");
  const script = `set +euo pipefail
    source "$prefix/share/bash-completion/completions/waggle"
    COMP_WORDS=(${words.map((word) => `'${word}'`).join(" ")}) COMP_CWORD=${words.length - 1}
    COMP_LINE="waggle $line" COMP_POINT=\${#COMP_LINE}
    _waggle "$waggle" "\${COMP_WORDS[-1]}" "\${COMP_WORDS[-2]}"
    echo "\${COMPREPLY[*]}"`;
  return run(script, { prefix, waggle, line }).match(/\S+/g) ?? [];
}

test("completion offers every command and flag, and games, players and choices", () => {
  assert.deepEqual(completions(""), [...commands, "--help", "--version"]);
  for (const command of commands) {
    const offered = completions(`${command} --`);
    for (const flag of flagsIn(helpOf(command))) assert.ok(offered.includes(flag), flag);
  }
  assert.deepEqual(completions("play r"), ["radioactive-bees"]);
  assert.deepEqual(completions("play hive rat"), ["rated:"]);
  assert.deepEqual(completions("match triominos rated:").slice(0, 2), ["400", "500"]);
  assert.deepEqual(completions("match --json hi"), ["hive"]);
  assert.deepEqual(completions("play hive h"), ["human"]);
  assert.deepEqual(completions("match hive bot:"), ["1", "2", "3", "4", "5"]);
  assert.deepEqual(completions("convert a.sgf --to "), ["pgn", "uhp", "hop"]);
  for (const line of ["replay ", "play hive --save ", "nonsense "])
    assert.deepEqual(completions(line), [], "bash then offers files");
});

test("a program without the browser client cannot be installed", () => {
  const folder = scratchFolder();
  const output = run(
    `cd "$folder"
    mkdir source source/web
    ln -s "$root"/{CMakeLists.txt,LICENSE,cmake,include,packaging,python,src,tools} source
    cmake -S source -B build -G Ninja -DWAGGLE_NPM=OFF >/dev/null
    cmake -DFOLDER="$folder/source/web/dist" -DOUTPUT=build/embedded_files.c -P source/tools/embed.cmake
    ! cmake --install build --prefix installed 2>&1`,
    { folder },
  );
  assert.match(output, /no browser client/);
  assert.ok(!existsSync(join(folder, "installed")));
});
