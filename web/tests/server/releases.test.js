/** What a release stored still opens whole, and what it offered is still there. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { after, test } from "node:test";
import { signIn } from "../support/accounts.js";
import { surveyInterface } from "../support/interface.js";
import { clubContents } from "../support/release-club.js";
import {
  analysisContents,
  loadRelease,
  releasesFolder,
  serveRelease,
  tableContents,
} from "../support/releases.js";
import { connect, killServers, program } from "../support/server.js";
import { joined, move, stopCleanly } from "../support/tables.js";

after(killServers);

for (const release of readdirSync(releasesFolder).map(loadRelease)) {
  const { version, folder, club } = release;

  test(`the records of ${version} replay as they did`, () => {
    assert.equal(release.records.length, 6);
    for (const { file, ...expected } of release.records) {
      const { game, plies, over, winners, scores } = JSON.parse(
        execFileSync(program, ["replay", "--json", file], { cwd: folder }),
      );
      assert.deepEqual({ game, plies, over, winners, scores }, expected);
    }
  });

  test(`the database of ${version} opens whole, and its games go on`, async () => {
    const server = await serveRelease(release);
    let resumed = 0;
    for (const { table, token, contents } of release.tables) {
      const client = await joined(server, table, token);
      assert.deepEqual(tableContents(client), contents);
      if (client.state.you.canAct && client.state.moves.length) {
        assert.equal((await move(client, client.state.moves[0].text)).ply, contents.ply + 1);
        resumed++;
      }
      client.close();
    }
    assert(resumed > 0);
    const guest = await joined(server, release.invitation.table);
    await guest.ask("sit", { invite: release.invitation.invite });
    assert.deepEqual(guest.state.you.seats, [1]);
    guest.close();
    const reader = await connect(server);
    for (const analysis of release.analyses)
      assert.deepEqual(await analysisContents(reader, analysis), analysis.contents);
    reader.close();
    await stopCleanly(server);
  });

  if (club)
    test(`the club of ${version} opens whole, and its tournament goes on`, async () => {
      const server = await serveRelease(release);
      assert.deepEqual(await clubContents(server, club), club.contents);
      const host = await signIn(server, club.names[0]);
      assert.equal((await host.ask("startRound", { tournament: club.tournament })).round, 2);
      await stopCleanly(server);
    });

  test(`every command, flag and JSON field of ${version} is still there`, async () => {
    const offered = new Set(await surveyInterface(release));
    const promised = release.read("interface.txt").trimEnd().split("\n");
    assert(promised.length > 500);
    assert.deepEqual(
      promised.filter((line) => !offered.has(line)),
      [],
    );
  });
}
