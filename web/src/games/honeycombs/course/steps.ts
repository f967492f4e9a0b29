import type { Course } from "../../course";
import { deal, plies } from "../../plies";

/** The first tile lies on the table, and the learner holds these three. */
const start = (hand: string): string[] => [
  "bag table bhhbbd",
  ...deal("p1", hand),
  ...deal("p2", "hffddh djdbjj hddhfj"),
];

/** The learner has laid a second tile and drawn this one, so the rival is on turn. */
const twoTiles = (drawn: string): string[] => [
  ...start("fbjhhd bfbhhh dddjff"),
  ...plies(`p1 fbjhhd@1,0, bag p1 ${drawn}`),
];

/** The rival has laid a third. Only the drawn tile fits in a nook between two of them. */
const threeTiles = (drawn: string): string[] => [
  ...twoTiles(drawn),
  ...plies("p2 hffddh@0,1, bag p2 bbdbfw"),
];

const ALMOST_A_CORE = [
  ...threeTiles("bddjdh"),
  ...plies(`
    p1 bddjdh@-1,1, bag p1 bjdjbj, p2 djdbjj@1,-1, bag p2 bdbjwf,
    p1 bjdjbj@0,-1, bag p1 bhhfjj, p2 hddhfj@1,1, bag p2 bbjwbd`),
];

/** Four seats get the fewest tiles each. */
const RACE = { game: "honeycombs-race", seats: 4, options: { rounds: "1" } } as const;

const TWO_SINGLES = [
  ...deal("p1", "bddjdh bdfjdw bfddfw bfhfbh bhwdbj bjfddh bjjdjd"),
  ...deal("p1", "dddjff dfdfjf dfdjff dhjhjf djwjjh fhjhjh"),
  ...deal("p2", "bbdbfw bbdbhh bbhfhd bbhjjh bbjdbj bbjwbd bbjwdf"),
  ...deal("p2", "bdbjwf bdfwjh bdjdbw bdjwdd bfbhhh bfbhwf"),
  ...deal("p3", "bffdhd bfwdhd bhdffh bhdjfw bhfbhw bhfffd bhhfjj"),
  ...deal("p3", "bhhjfj bhhwfh bhjbjf bjbjdj bjbjfd bjfdhw"),
  ...deal("p4", "bjhddw bjhdhf bjhhdf bwfjjj ddhfjh ddhhff dfdjhj"),
  ...deal("p4", "dfhdhf dhwdjj ffhjfj ffwjfj fhfhjh fhjhjw"),
  ...plies(`
    p1 ffdfdj@0,0, p1 dhbjfd@1,0, p1 jdhbdd@0,1, p1 fdfjfd@-1,1, p1 jdwbdf@-1,0, p1 dbjjdj@0,-1,
    p1 fddfwb@1,-1, p1 ffdddj@2,-1, p1 jwjjhd@2,0, p1 jbhwdb@1,1, p1 fdhjhj@-2,0, p1 jhfhjh@1,2`),
];

const TWO_MATCHES = { note: { code: "matches", points: 2 } };

export default {
  setup: { game: "honeycombs-turns", seats: 2 },
  steps: [
    {
      name: "match",
      plies: start("fbjhhd bfbhhh dddjff"),
      goal: {},
      answer: "fbjhhd@1,0",
      replies: ["bag p1 bhfffd"],
      claims: { ways: 23, scores: ["p1 matches 1"], refused: { "dddjff@1,0": "side-mismatch" } },
    },
    {
      name: "two-sides",
      plies: threeTiles("bhfffd"),
      goal: TWO_MATCHES,
      answer: "ffdbhf@1,-1",
      claims: { ways: 1, scores: ["p1 matches 2"] },
    },
    {
      name: "bee",
      plies: threeTiles("djwjjh"),
      goal: TWO_MATCHES,
      answer: "jhdjwj@1,1",
      claims: { ways: 1, scores: ["p1 matches 2"] },
    },
    {
      name: "core",
      plies: ALMOST_A_CORE,
      goal: { note: { code: "cores" } },
      answer: "jbhhfj@-1,0",
      claims: { ways: 1, scores: ["p1 matches 3", "p1 cores 5"] },
    },
    {
      name: "double",
      plies: threeTiles("bffdhd"),
      goal: { note: { code: "double", points: 2 } },
      answer: "dhdbff@1,-1",
      claims: { ways: 1, scores: ["p1 matches 2", "p1 double 2"] },
    },
    {
      name: "wild",
      plies: threeTiles("dhjhjf"),
      goal: TWO_MATCHES,
      answer: "jfdhjh@1,-1 wild 4",
      claims: { ways: 5, scores: ["p1 matches 2"] },
    },
    {
      name: "extra",
      plies: twoTiles("dfhdhf"),
      goal: { note: { code: "extra" } },
      answer: "fhdhfd@0,-1",
      claims: { ways: 4, scores: ["p1 matches 1"], refused: { "dddjff@0,-1": "needs-steal" } },
    },
    {
      name: "steal",
      plies: twoTiles("bbhjjh"),
      goal: { note: { code: "steal" } },
      answer: "bbhjjh@-1,0",
      claims: { ways: 8, scores: ["p1 matches 1"] },
    },
    {
      name: "single",
      setup: RACE,
      plies: TWO_SINGLES,
      goal: { view: { combs: { 0: { unused: 0 } } } },
      answer: "bfhfbh@-2,1",
      claims: { ways: 1, refused: { call: "tiles-left" } },
    },
    {
      name: "call",
      setup: RACE,
      plies: [...TWO_SINGLES, "p1 bfhfbh@-2,1"],
      goal: { note: { code: "round-over" } },
      answer: "call",
      claims: {
        ways: 1,
        scores: ["p1 matches 24", "p1 cores 10", "p2 unused -13", "p3 unused -13", "p4 unused -13"],
      },
    },
  ],
} satisfies Course;
