import type { Course } from "../../course";
import { plies } from "../../plies";

const EXPANDED = { options: { type: "Base+MLP" } };

/** Both queens are in, with the black one to the lower right. */
const QUEENS = plies("wS1, bS1 wS1-, wQ \\wS1, bQ bS1\\");

/** How many neighbours the black queen has. */
const pressure = (count: number) => ({ pressure: { 1: count } });

const BLACK_SURROUNDED = { note: { code: "surrounded", args: { 0: "Black" } } };

export default {
  setup: { game: "hive", seats: 2 },
  steps: [
    {
      name: "place",
      plies: plies("wS1, bS1 wS1-"),
      goal: {},
      answer: "wA1 -wS1",
      replies: ["bG1 bS1-"],
      claims: { ways: 15, refused: { "wA1 wS1/": "touches-opponent" } },
    },
    {
      name: "fourth-turn",
      plies: plies("wS1, bS1 wS1-, wA1 -wS1, bG1 bS1\\, wB1 \\wS1, bQ bS1-"),
      goal: { move: { piece: "wQ" } },
      answer: "wQ /wS1",
      claims: { ways: 6, refused: { "wG1 /wS1": "queen-due", "wA1 bQ-": "queen-in-hand" } },
    },
    {
      name: "queen",
      plies: QUEENS,
      goal: { move: { piece: "wQ" } },
      answer: "wQ -wS1",
      claims: { ways: 2, refused: { "wQ /wS1": "one-step" } },
    },
    {
      name: "one-hive",
      plies: plies("wA1, bS1 wA1-, wQ \\wA1, bQ bS1\\"),
      goal: { refusal: "one-hive" },
      answer: "wA1 bQ-",
      claims: { ways: 0 },
    },
    {
      name: "ant",
      plies: [...QUEENS, ...plies("wA1 -wQ, bG1 bQ-")],
      goal: { move: { piece: "wA1" }, view: pressure(3) },
      answer: "wA1 bQ\\",
      claims: { ways: 4 },
    },
    {
      name: "spider",
      plies: plies("wG1, bG1 wG1-, wQ \\wG1, bQ bG1\\, wS1 -wQ, bA1 bQ-"),
      goal: { move: { piece: "wS1" }, view: pressure(3) },
      answer: "wS1 -bQ",
      claims: { ways: 1, refused: { "wS1 /bQ": "spider-path", "wS1 /wG1": "spider-path" } },
    },
    {
      name: "grasshopper",
      plies: [...QUEENS, ...plies("wG1 -wS1, bA1 bQ-")],
      goal: { move: { piece: "wG1" }, view: pressure(3) },
      answer: "wG1 bS1-",
      claims: { ways: 1, refused: { "wG1 -bQ": "grasshopper-path" } },
    },
    {
      name: "beetle",
      plies: [...QUEENS, ...plies("wB1 /wS1, bA1 bQ-, wB1 wS1\\, bG1 bS1/")],
      goal: { move: { piece: "wB1", to: { 0: 1, 1: 1 } } },
      answer: "wB1 bQ",
      claims: { ways: 1 },
    },
    {
      name: "slide",
      plies: plies(`
        wS1, bS1 wS1-, wQ /wS1, bQ bS1\\, wG1 \\wS1, bB1 /bQ, wA1 -wQ, bG1 bQ-`),
      goal: { move: { to: { 0: 0, 1: 1 } } },
      answer: "wG1 -bQ",
      claims: { ways: 1, refused: { "wA1 -bQ": "ant-path" } },
    },
    {
      name: "win",
      plies: [...QUEENS, ...plies("wA1 -wQ, bG1 bQ-, wA1 -bQ, bB1 bQ\\, wG1 \\wQ, bS2 bS1-")],
      goal: BLACK_SURROUNDED,
      answer: "wG1 /bQ",
      claims: { ways: 1 },
    },
    {
      name: "mosquito",
      setup: EXPANDED,
      plies: plies("wG1, bS1 wG1-, wQ \\wG1, bQ bS1\\, wM -wG1, bA1 bQ-"),
      goal: { move: { piece: "wM" }, view: pressure(3) },
      answer: "wM bS1-",
      claims: { ways: 1, refused: { "wM -bQ": "mosquito-path" } },
    },
    {
      name: "ladybug",
      setup: EXPANDED,
      plies: [...QUEENS, ...plies("wL -wS1, bA1 bQ-")],
      goal: { move: { piece: "wL" }, view: pressure(3) },
      answer: "wL bS1-",
      claims: { ways: 2, refused: { "wL bQ\\": "ladybug-path" } },
    },
    {
      name: "pillbug",
      setup: EXPANDED,
      plies: plies(`
        wP, bQ wP-, wQ \\wP, bA1 bQ-, wS1 \\wQ, bA1 -wP, wG1 wQ/, bS1 bQ-`),
      goal: { move: { piece: "bA1", thrower: "wP" }, view: { pressure: { 0: 3 } } },
      answer: "bA1 wP\\",
      claims: { ways: 2 },
    },
    {
      name: "resting",
      setup: EXPANDED,
      plies: plies("wP, bQ wP-, wQ \\wP, bA1 bQ-, wS1 \\wQ, bA1 -wP"),
      goal: { refusal: "resting" },
      answer: "bA1 wP\\",
      claims: { ways: 0 },
    },
    {
      name: "rescue",
      setup: EXPANDED,
      plies: plies(`
        wP, bS1 wP-, wQ \\wP, bQ bS1-, wG1 wQ/, bA1 bS1\\, wS1 \\wQ, bA1 -wP, wS2 \\wS1, bG1 bS1\\,
        wB1 wG1/, bG1 wP/`),
      goal: { move: { piece: "wQ", thrower: "wP" } },
      answer: "wQ /wP",
      claims: { ways: 2, refused: { "wQ -wQ": "gate" } },
    },
    {
      name: "throw-to-win",
      setup: EXPANDED,
      plies: plies(`
        wP, bQ wP-, wQ \\wP, bA1 bQ-, wG1 -wP, bA1 wP/, wS1 \\wQ, bG1 bQ/, wS2 \\wS1, bS1 bQ-,
        wB1 \\wS2, bB1 bQ\\`),
      goal: BLACK_SURROUNDED,
      answer: "wG1 /bQ",
      claims: { ways: 1 },
    },
  ],
} satisfies Course;
