/** The packaged library: its symbols, and the examples built in each way that the manual shows. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { scratchFolder } from "../support/server.js";
import { root, run, unpackTarball } from "./support.js";

const prefix = unpackTarball();
const folder = scratchFolder();
const values = {
  prefix,
  folder,
  examples: join(prefix, "share/doc/waggle/examples"),
  PKG_CONFIG_PATH: join(prefix, "lib/pkgconfig"),
};
const inFolder = (line) => run(`cd "$folder"\n${line}`, values);

let record;
before(() => {
  record = inFolder(`
    cc -std=c99 -Wall -Wextra -Wpedantic -Werror "$examples/bot.c" -o bot $(pkg-config --cflags --libs waggle)
    LD_LIBRARY_PATH="$prefix/lib" ./bot | tee game.pgn`);
});

test("both libraries export the promised names, and no other", () => {
  const promised = readFileSync(join(root, "tests/data/exported-symbols.txt"), "utf8");
  const names = (text) => text.match(/\S+$/gm).sort();
  const header = readFileSync(join(prefix, "include/waggle/waggle.h"), "utf8");
  assert.deepEqual(header.match(/\bwaggle_\w+(?=\()/g).sort(), names(promised));
  for (const file of ['--dynamic "$prefix/lib/libwaggle.so"', '"$prefix/lib/libwaggle.a"'])
    assert.deepEqual(
      names(inFolder(`nm -A --extern-only --defined-only ${file}`)),
      names(promised),
    );
});

test("the library needs only libc and libm, and nothing that prints or exits", () => {
  const dynamic = inFolder('objdump --private-headers "$prefix/lib/libwaggle.so"');
  assert.match(dynamic, /SONAME +libwaggle\.so\.1\n/);
  for (const [, name] of dynamic.matchAll(/NEEDED +(\S+)/g))
    assert.match(name, /^(libc|libm|libpthread|ld-linux.*)\.so/);
  const used = inFolder('nm --undefined-only "$prefix/lib/libwaggle.a"');
  assert.match(used, / malloc$/m);
  assert.doesNotMatch(
    used,
    / _*(exit|abort|assert_fail|v?f?printf|f?puts|f?write|perror)(_chk)?$/m,
  );
});

test("the example plays a whole game, built with pkg-config", () => {
  assert.equal(JSON.parse(inFolder('"$prefix/bin/waggle" replay --json game.pgn')).over, true);
});

test("the static library leaves our internal names free for its user", () => {
  const played = inFolder(`
    echo 'int text_add, game_start, hive_game;' >mine.c
    cc -static "$examples/bot.c" mine.c -o static $(pkg-config --static --cflags --libs waggle)
    ./static`);
  assert.equal(played, record);
});

test("the header serves C++", () => {
  inFolder(`
    clang -x c++ -std=c++11 -Wall -Wextra -Wpedantic -Werror - -o plus $(pkg-config --cflags --libs waggle) \\
      <<<$'#include <waggle/waggle.h>\\nint main() { return !waggle_start("hive", 2, nullptr, nullptr); }'
    LD_LIBRARY_PATH="$prefix/lib" ./plus`);
});

test("the example plays the same, built with find_package", () => {
  const played = inFolder(`
    cmake -S "$examples/find-package" -B found -G Ninja -DCMAKE_PREFIX_PATH="$prefix" >&2
    cmake --build found >&2
    found/bot
    found/bot-static`);
  assert.equal(played, record + record);
});

test("the example plays the same, built with FetchContent and none of our flags", () => {
  const played = inFolder(`
    CFLAGS= cmake -S "$examples/fetch-content" -B fetched -G Ninja -DFETCHCONTENT_SOURCE_DIR_WAGGLE="$root" \\
      -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON >&2
    cmake --build fetched >&2
    fetched/bot`);
  assert.equal(played, record);
  const steps = JSON.parse(readFileSync(join(folder, "fetched/compile_commands.json"), "utf8"));
  const own = steps.find(({ command }) => command.includes("/bot.dir/"));
  assert.doesNotMatch(own.command, / -(W|D|O|f|m|std)|\/src\b/);
  assert.equal(new Set(steps.map(({ file }) => file)).size, steps.length, "each is compiled once");
});

test("the Python example plays the same", () => {
  assert.equal(inFolder('LD_LIBRARY_PATH="$prefix/lib" python3 "$examples/bot.py"'), record);
});

const inPython = (line) =>
  inFolder(`export PYTHONPATH="$prefix/lib/python3/dist-packages"\n${line}`);

test("the Python package passes its own tests, with the library beside it", () => {
  assert.match(inPython('python3 "$root/tests/python/test_package.py" 2>&1'), /Ran [1-9].*OK/s);
});

test("the example bot for Tri-Ominos beats random in a match", () => {
  const result = JSON.parse(
    inPython(`"$prefix/bin/waggle" match triominos "exec:python3 '$examples/triominos_bot.py'" random \\
      --games 200 --move-time 10 --json`),
  );
  assert.equal(result.players[0].faults, 0);
  assert.ok(result.score_low > 0.5, JSON.stringify(result));
});
