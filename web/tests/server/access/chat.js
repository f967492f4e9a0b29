import { ANY_USER, ANYONE, USER_UNLESS_BANNED } from "../../support/access.js";

const table = ({ table }) => ({ table });
const owner = ({ owner }) => ({ whom: { name: owner.name } });

/** Nobody can complain of themselves. A block would stand between the users of later rows. */
const complaint = ["signed-out ok ok bad-message banned", owner, { changesUser: true }];

export default {
  chat: [ANYONE, table],
  say: [USER_UNLESS_BANNED, ({ table }) => ({ table, phrase: "hello" })],
  allowChat: [
    "signed-out not-your-seat not-your-seat ok banned",
    ({ table }) => ({ table, allow: true }),
  ],
  block: complaint,
  blocks: [ANY_USER],
  unblock: [ANY_USER, () => ({ block: "none" })],
  report: complaint,
};
