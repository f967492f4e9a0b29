import { ANY_USER, ANYONE, UNLESS_BANNED, USER_UNLESS_BANNED } from "../../support/access.js";
import { PASSWORD } from "../../support/accounts.js";

const changesUser = { changesUser: true };
const all = (answer) => Array(5).fill(answer).join(" ");
let names = 0;

export default {
  me: [ANYONE, undefined, changesUser],
  register: [UNLESS_BANNED, () => ({ name: `New ${++names}`, password: PASSWORD }), changesUser],
  login: [UNLESS_BANNED, ({ owner }) => ({ name: owner.name, password: PASSWORD }), changesUser],
  recover: [
    all("wrong-recovery"),
    ({ owner }) => ({ name: owner.name, recovery: "a guess", newPassword: PASSWORD }),
  ],
  changePassword: [
    "signed-out members-only wrong-password wrong-password banned",
    () => ({ password: "a guess", newPassword: PASSWORD }),
  ],
  makeLink: [USER_UNLESS_BANNED],
  useLink: [all("no-such-link"), () => ({ link: "a guess" })],
  makeToken: ["signed-out members-only bots-only bots-only banned"],
  sessions: [ANY_USER],
  endSession: [
    "signed-out no-such-session no-such-session ok ok",
    async ({ owner }) => (await owner.ask("sessions")).sessions[0],
    changesUser,
  ],
  logout: [ANY_USER, undefined, changesUser],
  erase: [ANY_USER, (_, asker) => (asker.name ? { password: PASSWORD } : {}), changesUser],
  download: [ANY_USER],
  myTables: [ANY_USER],
  hideTable: [ANY_USER, ({ table }) => ({ table })],
  myAnalyses: [ANY_USER],
  adopt: [USER_UNLESS_BANNED, ({ table }) => ({ tables: [{ of: table, token: "a guess" }] })],
  progress: [ANY_USER],
  keepProgress: [USER_UNLESS_BANNED, () => ({ key: "lessons", value: "[]" })],
};
