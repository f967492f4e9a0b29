import type { Course } from "../../course";
import { plies } from "../../plies";

/** One game on the smallest board, but for its last tile. Its rounds start at 0, 21, 34 and 55. */
const GAME = plies(`
  p1 d4-c3-c4, p2 c2-d1-e1, p1 a1-a2-b3, p2 d3-e2-e3, p1 c1-b1-b2, p2 a3-b4-c5, p1 d3-c2-c3,
  p2 b2-a1-a2, p1 c1-d1-e1, p2 d4-e2-e3, p1 b3-c4-c5, p2 d3-d4-e3, p1 a1-b2-c3, p2 c2-d1-e1,
  p1 a2-b3-c4, p2 c2-a2-b2, p1 c4-d4-e3, p2 b3-c3-d3, p1 a2-b3-c4, p2 c3-d3-e3, p1 c3-c4-d3,

  p2 d2-d3-d4+1, p1 c4-a3-b3, p2 a1-b2-c3, p1 c2-c1-d1, p2 e3-e1-e2, p1 c3-d2-e2, p2 c1-d1-e1,
  p1 a1-b2-c2, p2 c4-d3-e3, p1 d1-c1-c2+1, p2 a1-b2-c3, p1 e2-c4-d3+1, p2 c3-b2-c2,

  p1 d2-c2-c3, p2 e2-c4-d3, p1 b4-a2-a3, p2 b1-a1-b2, p1 e1-c1-d1, p2 c5-d4-e3, p1 a2-b1-b2,
  p2 c3-c4-d3+1, p1 e3-d2-e2, p2 b4-c5-d4, p1 c2-c1-d1, p2 c2-d2-e2+1, p1 b4-c4-d3+2, p2 b1-b2-c3,
  p1 c5-d4-e3+1, p2 e2-c3-d3, p1 d4-c4-c5+2, p2 b2-b1-c2, p1 c4-d3-e2+1, p2 b1-b2-c3, p1 b2-c3-c4,

  p2 c3-b2-c2, p1 e2-d3-e3, p2 d2-c1-d1+1, p1 d4-c4-c5, p2 a3-a2-b3+1, p1 c4-a3-b3, p2 d3-d1-d2+1,
  p1 c2-a2-b2, p2 c5-d4-e3+1, p1 c4-d3-d4+3, p2 b3-b2-c2`);

const after = (count: number): string[] => GAME.slice(0, count);

export default {
  setup: { game: "radioactive-bees", seats: 2, options: { side: "3" } },
  steps: [
    {
      name: "lay",
      plies: after(0),
      goal: {},
      answer: "d4-c3-c4",
      claims: { ways: 246 },
    },
    {
      name: "lowest",
      plies: after(4),
      goal: {},
      answer: "c1-b1-b2",
      claims: { ways: 4, refused: { "c2-c3-c4": "lower-layer" } },
    },
    {
      name: "climb",
      plies: after(6),
      goal: {},
      answer: "c1-c2-c3",
      claims: {
        ways: 175,
        refused: { "d4-c3-c4": "covers-whole-tile", "d1-d2-d3": "not-flat" },
      },
    },
    {
      name: "cover",
      plies: after(6),
      goal: { move: { text: /c2.*d3|d3.*c2/ } },
      answer: "d3-c2-c3",
      claims: { ways: 2 },
    },
    {
      name: "rings",
      plies: after(20),
      goal: { note: { code: "rings", args: { 0: "p1", 1: "4" } } },
      answer: "c3-c4-d3",
      claims: { ways: 6 },
    },
    {
      name: "price",
      plies: after(26),
      goal: { note: { code: "bee-covered" } },
      answer: "c3-d2-e2",
      claims: { ways: 80, scores: ["p2 bee-covered 1"] },
    },
    {
      name: "queen",
      plies: GAME,
      goal: { note: { code: "queen" } },
      answer: "d4-b3-c4+3",
      claims: { ways: 2, scores: ["p1 all-bees 22", "p2 all-bees 8"] },
    },
  ],
} satisfies Course;
