import { ANYONE, allGet, ownerOnly, UNLESS_BANNED } from "../../support/access.js";
import { BOT, HERE } from "../../support/tables.js";

const seat = () => ({ seat: 0 });
const table = ({ table }) => ({ table });
const place = ({ analysis, node }) => ({ analysis, node });
const placeWith = (more) => (things) => ({ ...place(things), ...more });
const seated = (owner, banned) => ownerOnly("not-your-seat", owner, banned);
const EDITOR = ownerOnly("read-only");

export default {
  ping: [ANYONE],
  cancel: [ANYONE, () => ({ request: 1 })],

  create: [UNLESS_BANNED, () => ({ game: "hive", seats: [HERE, BOT] })],
  join: [ANYONE, table],
  peek: [ANYONE, table],
  sit: [allGet("bad-invite"), () => ({ invite: "a guess" })],
  leave: [ANYONE],
  list: [ANYONE, ({ table }) => ({ tables: [table] })],
  look: [ANYONE, () => ({ ply: 0 })],
  record: [ANYONE],
  move: [seated(), () => ({ seat: 0, move: "wA1" })],
  view: [seated("ok", "ok"), seat],
  hint: [seated("no-hints"), seat],
  claim: [seated("nothing-to-claim"), seat],
  release: [seated(), seat],
  ready: [seated()],
  offer: [seated(), () => ({ seat: 0, kind: "draw" })],
  answer: [seated("no-offer"), () => ({ accept: true })],
  resign: [seated("ok", "ok"), seat, { changesUser: true }],
  abort: [seated()],
  claimWin: [seated("no-claim")],
  close: [seated("nothing-to-close"), seat],
  replace: [seated("not-replaceable"), () => ({ seat: 1, level: 1 })],
  rematch: [seated("not-over")],

  tiles: [allGet("too-few-tiles"), () => ({ data: btoa("111111") })],
  upload: [UNLESS_BANNED, () => ({ offset: 0, data: btoa("1. wA1") })],
  index: [allGet("no-upload")],
  position: [UNLESS_BANNED, () => ({ game: "hive", seats: 2 })],
  arrange: [UNLESS_BANNED, () => ({ game: "hive", seats: 2, seat: 0, pieces: [] })],
  analyse: [UNLESS_BANNED, table],
  analysis: [ANYONE, place],
  analyses: [ANYONE, ({ analysis }) => ({ analyses: [analysis] })],
  visit: [ANYONE, place],
  export: [ANYONE, place],
  branch: [EDITOR, placeWith({ seat: 1, move: "bA1 wA1-" })],
  comment: [EDITOR, placeWith({ comment: "mine" })],
  glyph: [EDITOR, placeWith({ glyph: 1 })],
  nameAnalysis: [EDITOR, placeWith({ name: "mine" })],
  deleteAnalysis: [EDITOR, place],
  promote: [EDITOR, place],
  prune: [EDITOR, place],

  // These get as far as looking for the analysis, which spares the engine's time.
  evaluate: [allGet("no-such-analysis"), placeWith({ analysis: "none" })],
  judge: [allGet("no-such-analysis"), placeWith({ analysis: "none", seat: 1, move: "bA1 wA1-" })],
  review: [allGet("no-such-analysis"), placeWith({ analysis: "none" })],
  solve: [allGet("no-such-analysis"), placeWith({ analysis: "none", seat: 0 })],

  puzzle: [UNLESS_BANNED, () => ({ level: 1000 })],
  attempt: [allGet("no-such-puzzle"), () => ({ puzzle: "none", move: "pass" })],
  daily: [UNLESS_BANNED],
  hand: [UNLESS_BANNED, () => ({ day: 1 })],
  comb: [UNLESS_BANNED, () => ({ day: 1 })],
};
