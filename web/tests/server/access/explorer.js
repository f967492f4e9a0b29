import { ANYONE, UNLESS_BANNED } from "../../support/access.js";

export default {
  explore: [ANYONE, ({ owner }) => ({ game: "hive", seats: 2, player: owner.name })],
  records: [UNLESS_BANNED, ({ table }) => ({ tables: [table] })],
};
