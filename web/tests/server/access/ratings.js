import { ANYONE } from "../../support/access.js";

const profile = [ANYONE, ({ owner }) => ({ name: owner.name, game: "hive" })];

export default {
  user: profile,
  userHistory: profile,
  userRivals: profile,
  userGames: profile,
  userRecords: profile,
  leaderboard: [ANYONE, () => ({ game: "hive" })],
  tableRatings: [ANYONE, ({ table }) => ({ table })],
};
