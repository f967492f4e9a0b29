import type { Course } from "../../course";
import { deal, plies } from "../../plies";

const RIVAL = deal("p2", "014 015 025 044 055 114 144 225 233");

const LAYS = plies(`
  p1 444@0,0, p2 440@1,0, p1 344@0,1, p2 014@2,0, p1 423@1,1, p2 414@-1,0,
  p1 241@2,1, p2 141@-2,0, p1 514@-2,1, p2 150@-3,1, p1 232@1,2, p2 323@0,2,
  p1 353@-1,2, p2 505@-3,2, p1 535@-2,2, p2 252@2,2`);

/** Most steps are moments of one round, after so many tiles. */
const after = (count: number): string[] => [
  ...deal("p1", "122 124 145 223 234 335 344 355 444"),
  ...RIVAL,
  ...LAYS.slice(0, count),
];

const NOTHING_FITS = [
  ...deal("p1", "013 122 124 145 223 234 335 355 444"),
  ...RIVAL,
  ...LAYS.slice(0, 2),
];

export default {
  setup: { game: "triominos", seats: 2 },
  steps: [
    {
      name: "open",
      plies: after(0),
      goal: {},
      answer: "444@0,0",
      replies: ["p2 440@1,0"],
      claims: {
        ways: 1,
        scores: ["p1 tile-sum 12", "p1 opening-triple 10"],
        refused: { "355@0,0": "opening-tile" },
      },
    },
    {
      name: "match",
      plies: after(2),
      goal: {},
      answer: "344@0,1",
      replies: ["p2 014@2,0"],
      claims: { ways: 2, scores: ["p1 tile-sum 11"], refused: { "234@0,1": "corner-mismatch" } },
    },
    {
      name: "draw",
      plies: NOTHING_FITS,
      goal: { note: { code: "drew" } },
      answer: "draw",
      replies: ["bag p1 344"],
      claims: { ways: 1, scores: ["p1 drew -5"], refused: { pass: "must-draw" } },
    },
    {
      name: "points",
      plies: after(4),
      goal: { note: { code: "tile-sum", points: 9 } },
      answer: "423@1,1",
      claims: { ways: 1, scores: ["p1 tile-sum 9"], refused: { draw: "must-lay" } },
    },
    {
      name: "hexagon",
      plies: after(6),
      goal: { note: { code: "hexagon" } },
      answer: "241@2,1",
      claims: { ways: 1, scores: ["p1 tile-sum 7", "p1 hexagon 50"] },
    },
    {
      name: "bridge",
      plies: after(12),
      goal: { note: { code: "bridge" } },
      answer: "353@-1,2",
      claims: { ways: 1, scores: ["p1 tile-sum 11", "p1 bridge 40"] },
    },
    {
      name: "two-sides",
      plies: after(14),
      goal: { note: { code: "beside-bridge" } },
      answer: "535@-2,2",
      claims: { ways: 1, scores: ["p1 tile-sum 13", "p1 beside-bridge 40"] },
    },
    {
      name: "out",
      plies: after(16),
      goal: { note: { code: "last-tile" } },
      answer: "122@3,1",
      claims: { ways: 1, scores: ["p1 tile-sum 5", "p1 last-tile 25", "p1 other-hands 7"] },
    },
  ],
} satisfies Course;
