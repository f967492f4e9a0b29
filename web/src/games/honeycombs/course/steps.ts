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

/** One Big Honeycomb, up to its last tile. The learner holds that, and is ahead. */
const ALL_BUT_ONE = plies(`
  bag table bjbjdj, bag p1 bhfbhw, bag p1 bddjdh, bag p1 dfdjff, bag p2 bbjdbj, bag p2 bdfwjh,
  bag p2 bjhddw, p1 bhfbhw@1,-1, bag p1 bjfdhw, p2 fwjhbd@0,-1, bag p2 dddjff, p1 fdjffd@1,-2,
  bag p1 fhjhjw, p2 jffddd@-1,1, bag p2 dfhdhf, p1 fhjhjw@1,0, bag p1 bjhhdf, p2 hfdfhd@2,-1,
  bag p2 dhjhjf, p1 bjfdhw@2,0, bag p1 ffhjfj, p2 dbjbbj@1,1, bag p2 bjhdhf, p1 hhdfbj@1,-3,
  bag p1 bdjdbw, p2 jfdhjh@0,-2 wild 1, bag p2 bhdffh, p1 djdbwb@2,-2, bag p1 bjbjfd,
  p2 hddwbj@-1,0, bag p2 bhdjfw, p1 fdbjbj@-2,1, bag p1 bbjwbd, p2 hbhdff@0,-3, bag p2 ddhfjh,
  p1 djdhbd@-1,-2, bag p1 bbhfhd, p1 bhfhdb@0,-4, bag p1 bdbjwf, p2 fbjhdh@-2,0, bag p2 fhjhjh,
  p1 dbjwfb@-2,2, bag p1 bfwdhd, p2 wbhdjf@-3,1, bag p2 fhfhjh, p1 hdbfwd@2,-3, bag p1 ddhhff,
  p2 hddhfj@2,-4, bag p2 bdfjdw, p1 jfjffh@-3,2, bag p1 bbhjjh, p1 hbbhjj@3,-2, bag p1 dhwdjj,
  p1 hwdjjd@-1,-3, bag p1 dfdfjf, p2 dfjdwb@3,-3, bag p2 bhjbjf, p1 wbdbbj@-3,3, bag p1 bbdbfw,
  p2 fbhjbj@-2,3, bag p2 ffwjfj, p1 bbdbfw@3,-1, bag p1 bhhwfh, p2 fwjfjf@-4,3, bag p2 bhhjfj,
  p1 bhhwfh@4,-3, bag p1 bhfffd, p2 jfjbhh@1,-4 wild 4, bag p2 bfbhhh, p1 fdfjfd@-3,0,
  bag p1 bfbhwf, p2 hjhfhj@-2,-1, bag p2 bbjwdf, p1 hwfbfb@0,1, bag p1 bjfddh, p1 fddhbj@-1,-4,
  bag p1 bjjdjd, p2 bjwdfb@4,-4, bag p2 bffdhd, p1 jjdjdb@-4,1, bag p1 bfddfw, p2 hdbffd@0,-5,
  bag p2 dfdjhj, p1 dfwbfd@-4,2, bag p1 bdjwdd, p2 bhhhbf@0,2, bag p2 bwfjjj, p1 ddbdjw@3,0,
  bag p1 djwjjh, p2 jbwfjj@-2,-2, bag p2 bfhfbh, p1 wjjhdj@-2,-3, bag p1 bhhfjj,
  p2 hfbhbf@3,-4 wild 5, bag p2 bhwdbj, p1 fffdbh@4,-1, bag p1 bbdbhh, p2 jbhwdb@1,-5,
  p1 hfjjbh@2,-5, p2 jhfhfh@3,-5, p1 bdbhhb@4,-5, p2 hjdfdj@-3,-2`);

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

const PUZZLE = { game: "honeycombs-puzzle", seats: 1 } as const;

/** A core with its ring, but for the tile to its right. */
const OPEN_RING = plies(`
  p1 ffdfdj@0,0, p1 jdhbdd@0,1, p1 fdfjfd@-1,1, p1 jdwbdf@-1,0, p1 dbjjdj@0,-1, p1 fddfwb@1,-1`);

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
      name: "last-tile",
      plies: ALL_BUT_ONE,
      goal: { view: { bag: 0, held: { 0: 0, 1: 0 } } },
      answer: "ddhhff@3,-6",
      claims: { ways: 21, ends: true },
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
    {
      name: "puzzle-lift",
      setup: PUZZLE,
      plies: [...OPEN_RING, "p1 bbhjjh@1,0"],
      goal: { move: { text: "lift 1,0" } },
      answer: "lift 1,0",
      claims: { ways: 1 },
    },
    {
      name: "puzzle-core",
      setup: PUZZLE,
      plies: OPEN_RING,
      goal: { note: { code: "cores" } },
      answer: "dhbjfd@1,0",
      claims: { ways: 7, scores: ["p1 matches 3", "p1 cores 5"] },
    },
    {
      name: "puzzle-done",
      setup: PUZZLE,
      plies: [...OPEN_RING, "p1 dhbjfd@1,0"],
      goal: { move: { text: "done" } },
      answer: "done",
      claims: { ways: 1, ends: true },
    },
  ],
} satisfies Course;
