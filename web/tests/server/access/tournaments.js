import { ANYONE, USER_UNLESS_BANNED } from "../../support/access.js";
import { guest, member } from "../../support/accounts.js";
import { organise } from "../../support/tournaments.js";

const ORGANISER = "signed-out organiser-only organiser-only ok banned";
const CLOCK = { days: 3 };

/** The owner's tournament of three, after `prepare`. A banned owner can make none. */
const ofOwner =
  (fields = {}, prepare = () => ({})) =>
  async ({ owner }) => {
    const event = await organise(owner, { clock: CLOCK }).catch(() => null);
    if (!event) return { tournament: "none", player: 1, other: 2, board: 1, key: "", ...fields };
    await event.enterAll(3);
    return { tournament: event.tournament, ...fields, ...(await prepare(event)) };
  };

/** The same for anybody's, in which the owner plays with real tiles, unless banned. */
let organisers = 0;
const withOwner =
  (fields = {}) =>
  async ({ owner }) => {
    const event = await organise(await member(owner.server, `Organiser ${++organisers}`), {
      real: true,
    });
    await event.enter("Owner", owner).catch(() => event.enter("Stand-in"));
    await event.enterAll(1);
    await event.start();
    return { tournament: event.tournament, ...fields };
  };

const anybodys = async ({ owner }) => {
  const { tournament } = await organise(await guest(owner.server));
  return { tournament, name: "Visitor" };
};

async function atGame(event) {
  const [{ board, numbers }] = await event.start();
  return { board, player: numbers[0], other: numbers[1] };
}

const atBye = async (event) => ({ board: (await event.start())[1].board });
const inDraft = (event) => event.ask("startRound", { draft: true });

export default {
  createTournament: [USER_UNLESS_BANNED, () => ({ name: "Cup", game: "hive", format: "swiss" })],
  tournaments: [ANYONE],
  tournament: [ANYONE, anybodys],
  unfollowTournament: [ANYONE],
  tournamentLog: [ANYONE, anybodys],
  tournamentGames: [ANYONE, anybodys],
  tournamentStandings: [ANYONE, anybodys],
  joinTournament: [USER_UNLESS_BANNED, anybodys],
  leaveTournament: ["signed-out not-joined not-joined ok not-joined", withOwner()],
  reportResult: [
    "signed-out not-your-board not-your-board ok banned",
    withOwner({ board: 1, ranks: [1, 2] }),
  ],
  useSeatLink: [
    "signed-out ok ok already-joined banned",
    ofOwner({}, (event) => event.ask("makeSeatLink", { player: 1 })),
  ],
  changeTournament: [ORGANISER, ofOwner({ name: "Cup" })],
  deleteTournament: [ORGANISER, ofOwner()],
  startRound: [ORGANISER, ofOwner()],
  discardRound: [ORGANISER, ofOwner({}, inDraft)],
  finishTournament: [ORGANISER, ofOwner()],
  addPlayers: [ORGANISER, ofOwner({ names: "Ann" })],
  managePlayer: [ORGANISER, ofOwner({ player: 1, action: "remove" })],
  makeSeatLink: [ORGANISER, ofOwner({ player: 1 })],
  swapPlayers: [ORGANISER, ofOwner({}, atGame)],
  fillSeat: [ORGANISER, ofOwner({}, atBye)],
  setBoard: [ORGANISER, ofOwner({ real: true }, atGame)],
  forfeitPlayer: [ORGANISER, ofOwner({}, atGame)],
  addTime: [ORGANISER, ofOwner({ seconds: 60 }, atGame)],
  setResult: [ORGANISER, ofOwner({ ranks: [1, 2] }, atGame)],
};
