/** The requests by which a tournament is run, played in and watched. */

import { type Static, Type } from "@sinclair/typebox";
import { options, SEATS_MAX } from "./common";
import {
  choice,
  decimal,
  described,
  flag,
  integer,
  list,
  named,
  nothing,
  nullable,
  object,
  optional,
  type RequestSchema,
  range,
  text,
  textMap,
} from "./fields";
import { Clock } from "./state";
import { botRating } from "./tables";

const tournament = text("its id", { maxLength: 64 });
const player = range(1, 100000, "a player's number");
const board = range(1, 1000000, "a board's number in the tournament");
const ranks = list(
  range(0, SEATS_MAX),
  "one a seat: 1 is best, equals share a number, and 0 scores nothing. So [1,2] is a win for the first seat, [1,1] a draw, and [0,0] void.",
  { minItems: 2, maxItems: SEATS_MAX },
);
const time = (description: string) => integer(`${description}, since 1970`);
const format = choice(["swiss", "round-robin", "arena"]);
const account = choice(["guest", "member", "bot", "erased"]);
const status = choice(["open", "running", "finished"], "it is open until its first round starts");

/** What the organiser may change at any time. */
const adjustable = {
  name: text("cut short at 60 characters", { maxLength: 1000 }),
  rounds: optional(
    range(1, 100, "of a Swiss; by default log2 of the players, and at least 3. Others ignore it."),
  ),
  minutes: optional({ ...range(1, 1440, "for which an arena pairs"), default: 60 }),
  startsAt: optional(nullable(time("when the first round starts by itself"))),
  gap: optional(
    nullable(range(0, 604800, "seconds from a round's last result until the next starts itself")),
  ),
  guests: optional(flag("people with no account may join")),
  screened: optional(flag("every latecomer waits to be admitted")),
  listed: optional(flag("anybody may find it in `tournaments`")),
  real: optional(flag("new boards are played with real tiles")),
  bot: optional({
    ...range(
      0,
      100000,
      "the level or the rating of a bot that meets the odd player of a Swiss, or 0 for a bye",
    ),
    default: 0,
  }),
};

export const TournamentSettings = named(
  "TournamentSettings",
  "What `changeTournament` takes, as it stands.",
  object({
    name: text(),
    rounds: nullable(integer("null until a Swiss has worked it out, and in other formats")),
    minutes: integer(),
    startsAt: nullable(integer()),
    gap: nullable(integer()),
    guests: flag(),
    screened: flag(),
    listed: flag(),
    real: flag(),
    bot: integer(),
  }),
);
export type TournamentSettings = Static<typeof TournamentSettings>;

export const Entrant = named(
  "Entrant",
  "A player in a tournament.",
  object({
    player: integer("their number, from 1, in the order of joining"),
    name: text(),
    account,
    status: choice(
      ["active", "asking", "paused", "withdrawn", "removed"],
      "only the active are paired. One who asks waits to be admitted. They have no standing, nor have the removed, or any who withdrew with no board.",
    ),
    typed: flag("the organiser typed the name, and no device has it, so its boards are real"),
    bye: flag("the organiser has given them a bye in the next round"),
  }),
);
export type Entrant = Static<typeof Entrant>;

export const Standing = named(
  "Standing",
  "A line of a tournament's standings.",
  object({
    rank: integer("from 1; those whom no tie-break parts share one"),
    player: integer(),
    name: text(),
    points: decimal(),
    games: integer("that have a result, without byes"),
    ties: list(decimal(), "one for each of the tournament's `tieBreaks`"),
    streak: flag("in an arena, their next game counts double"),
  }),
);
export type Standing = Static<typeof Standing>;

export const TournamentBoard = named(
  "TournamentBoard",
  "A game of a tournament. A bye is a board with one player and no table.",
  object({
    board: integer("its number in the tournament, which requests and the log use"),
    round: integer("from 1. In an arena, each batch of pairings is one."),
    label: integer("its number in the round, from 1, for people"),
    table: optional(text("its id; missing for a bye, a real board and a draft")),
    players: list(text(), "the names by seat; a bot is `bot:LEVEL` or `rated:RATING`"),
    numbers: list(integer(), "the players' numbers by seat; a bot has minus its level or rating"),
    real: optional(flag("it is played with real tiles")),
    ranks: optional(list(integer(), "the result, as `setResult` takes it; [1] for a bye")),
    points: optional(list(decimal(), "what each seat got for it")),
    absent: optional(list(integer(), "the seats that did not come")),
    ruled: optional(flag("the organiser set the result")),
    report: optional(
      object(
        { ranks: list(integer()), confirmed: list(integer(), "the seats that agree") },
        "a result that waits for the other players, or for the organiser",
      ),
    ),
  }),
);
export type TournamentBoard = Static<typeof TournamentBoard>;

const codes = {
  created: "",
  changed: "the settings",
  added: "`amount` typed names",
  asked: "`players[0]` came late, and waits",
  joined: "`players[0]` came late, and is in",
  admitted: "`players[0]`",
  paused: "`players[0]`",
  resumed: "`players[0]`",
  withdrawn: "`players[0]`",
  removed: "`players[0]`",
  renamed: "`players[0]`",
  "bye-given": "to `players[0]`, for the next round",
  "bye-cancelled": "for `players[0]`",
  drafted: "`round` is paired, and has not started",
  discarded: "the draft of `round`",
  started: "`round`; an arena and a league have it for their start alone",
  swapped: "`players[0]` and `players[1]`, in `round`",
  seated: "`players[0]` at `board`",
  "bot-seated": "at `board`, whose level or rating is `amount`",
  "made-real": "`board`",
  "made-online": "`board`",
  forfeited: "`players[0]` at `board`",
  "time-added": "`amount` seconds at `board`, for `players`",
  "result-set": "`ranks` at `board`, whose seats are `players`",
  "result-corrected": "the same, in place of `before`",
  "result-agreed": "the same, by its players",
  "link-made": "for `players[0]`",
  "link-used": "`players[0]` is now on another device",
  finished: "",
};

export const TournamentAct = named(
  "TournamentAct",
  "A line of a tournament's log.",
  object({
    act: integer("its number, from 1"),
    time: time("when"),
    by: choice(["organiser", "player", "server"]),
    code: choice(
      Object.keys(codes) as (keyof typeof codes)[],
      Object.entries(codes)
        .flatMap(([code, values]) => (values ? `${code}: ${values}` : []))
        .join(". "),
    ),
    players: list(integer(), "as a board's `numbers`"),
    round: integer("or 0"),
    board: integer("or 0"),
    label: integer("that board's, or 0"),
    amount: integer("or 0"),
    ranks: list(integer()),
    before: list(integer()),
  }),
);
export type TournamentAct = Static<typeof TournamentAct>;

const overview = {
  tournament,
  name: text(),
  game: text(),
  format,
  status,
  created: time("when it was made"),
};

const live = {
  ...overview,
  version: integer("it grows with each change"),
  now: time("the server's time"),
  organiser: object({ name: text("a guest's is empty"), account }),
  seats: integer("at a full board"),
  options: textMap("in lower case, without the defaults"),
  clock: nullable(Clock),
  twice: flag(),
  league: flag(),
  settings: TournamentSettings,
  round: integer("the latest that is paired, or 0"),
  plannedRounds: nullable(integer("as it looks now; null in an arena")),
  draft: flag("that round has not started"),
  unfinished: integer("how many boards have no result"),
  nextAt: nullable(time("when the timer starts the next round")),
  endsAt: nullable(time("when an arena stops pairing; it finishes with its last game")),
  tieBreaks: list(
    choice(["buchholz", "sonneborn-berger", "direct-encounter", "wins", "performance"]),
    "in the order that they count",
  ),
  players: list(Entrant, "all of them, by number"),
  standings: list(Standing, "the best first"),
  log: list(TournamentAct, "the latest 30, the latest first"),
  you: object({
    organiser: flag(),
    player: nullable(integer("the user's number, if this user holds a place")),
    displaced: flag("a link has moved their place to another device; joining takes it back"),
    boards: list(integer(), "theirs that have started and have no result"),
  }),
};

const Tournament = object({
  ...live,
  rounds: list(
    list(TournamentBoard),
    "each round's boards. An arena has those in play and the latest 2,000 only.",
  ),
});
export type Tournament = Static<typeof Tournament>;

export const TournamentSummary = named(
  "TournamentSummary",
  "A tournament in a list.",
  object({
    ...overview,
    startsAt: nullable(integer()),
    players: integer("how many have a standing"),
  }),
);
export type TournamentSummary = Static<typeof TournamentSummary>;

const only = object({ tournament });
const file = object({ text: text("over HTTP, the file itself is the answer") });

export const tournamentRequests = {
  createTournament: {
    about: "Makes a tournament, whose organiser the user is. To play too, they join it.",
    http: "POST /api/tournaments",
    fields: object({
      ...adjustable,
      game: text("one with rivals"),
      format,
      seats: optional({ ...range(2, SEATS_MAX, "2 in a round robin"), default: 2 }),
      options: optional(options),
      clock: optional(nullable(described(Clock, "games without turns take none"))),
      twice: optional(flag("in a round robin, all meet twice")),
      pace: optional(
        choice(
          ["rounds", "league"],
          "of a round robin. A league starts all its games at once; it is the default with a clock by days, and takes no other.",
        ),
      ),
    }),
    ok: object({ tournament }),
  },
  tournaments: {
    about: "Lists tournaments, the latest first, and 50 of each kind at most.",
    http: "GET /api/tournaments",
    fields: nothing,
    ok: object({
      organised: list(TournamentSummary),
      joined: list(TournamentSummary),
      listed: list(TournamentSummary, "the unfinished come first"),
    }),
  },
  tournament: {
    about:
      "Gives a tournament to anybody. A socket then gets `tournamentChanged`, for this one and no other.",
    http: "GET /api/tournaments/:tournament",
    fields: only,
    ok: Tournament,
  },
  unfollowTournament: { about: "Stops `tournamentChanged`.", fields: nothing, ok: nothing },
  tournamentLog: {
    about: "Gives 200 lines of the log, the latest first.",
    http: "GET /api/tournaments/:tournament/log",
    fields: object({ tournament, before: optional(range(1, 1000000, "an `act`")) }),
    ok: object({ log: list(TournamentAct) }),
  },
  tournamentGames: {
    about: "Gives the finished games that were played here, as PGN.",
    http: "GET /api/tournaments/:tournament/games.pgn",
    fields: only,
    ok: file,
  },
  tournamentStandings: {
    about: "Gives the standings as CSV.",
    http: "GET /api/tournaments/:tournament/standings.csv",
    fields: only,
    ok: file,
  },

  joinTournament: {
    about:
      "Joins, or comes back after a pause or a withdrawal. Sending it again is harmless. Each game then comes as `paired`, but in a league.",
    http: "POST /api/tournaments/:tournament/join",
    fields: object({ tournament, name: optional(text("a guest's, cut short at 24 characters")) }),
    ok: object({ player, status: Entrant.properties.status }),
  },
  leaveTournament: {
    about: "Withdraws the user. A game under way goes on.",
    http: "POST /api/tournaments/:tournament/leave",
    fields: object({ tournament, pause: optional(flag("only for a while")) }),
    ok: nothing,
  },
  reportResult: {
    about:
      "Enters the result of one's own real board, in place of any other report. It counts once all its players have sent the same.",
    http: "POST /api/tournaments/:tournament/boards/:board/report",
    fields: object({ tournament, board, ranks }),
    ok: nothing,
  },
  useSeatLink: {
    about:
      "Moves a player's place, and any game under way, to this user. The organiser and other players may not.",
    http: "POST /api/tournaments/:tournament/seat",
    fields: object({ tournament, key: text("from `makeSeatLink`", { maxLength: 64 }) }),
    ok: object({ player }),
  },

  changeTournament: {
    about:
      "For the organiser, like all that follow. Sets all these: one that is left out gets its default, but for the `rounds` of a Swiss under way. More `rounds` reopen a finished Swiss.",
    http: "PUT /api/tournaments/:tournament",
    fields: object({ tournament, ...adjustable }),
    ok: nothing,
  },
  deleteTournament: {
    about: "Deletes a tournament that is still open.",
    http: "DELETE /api/tournaments/:tournament",
    fields: only,
    ok: nothing,
  },
  startRound: {
    about:
      "Pairs and starts the next round, or starts its draft; or starts a league or an arena, which then pairs by itself.",
    http: "POST /api/tournaments/:tournament/rounds",
    fields: object({
      tournament,
      draft: optional(flag("only pair it, to be looked over; not in an arena or a league")),
      round: optional(range(1, 1000000, "it is `already-paired` unless this is the one")),
    }),
    ok: object({ round: integer() }),
  },
  discardRound: {
    about: "Drops the draft, so that the round can be paired afresh.",
    http: "DELETE /api/tournaments/:tournament/draft",
    fields: only,
    ok: nothing,
  },
  finishTournament: {
    about: "Finishes it early. Games under way still count.",
    http: "POST /api/tournaments/:tournament/finish",
    fields: only,
    ok: nothing,
  },
  addPlayers: {
    about: "Adds players who have no device: all of them, or none.",
    http: "POST /api/tournaments/:tournament/players",
    fields: object({
      tournament,
      names: text("as typed or pasted: one a line, or one line with commas between"),
    }),
    ok: object({ added: integer("how many") }),
  },
  managePlayer: {
    about:
      "Changes what later rounds do with a player. A game under way goes on, unless it is forfeited.",
    http: "POST /api/tournaments/:tournament/players/:player",
    fields: object({
      tournament,
      player,
      action: choice(
        ["admit", "pause", "withdraw", "remove", "bye", "cancel-bye", "rename"],
        "`admit` makes anybody active. The removed cannot come back by themselves. A bye is for a Swiss. A member cannot be renamed.",
      ),
      name: optional(text("for `rename`")),
    }),
    ok: nothing,
  },
  makeSeatLink: {
    about: "Makes a key for `useSeatLink`, in place of the last. It works once, within an hour.",
    http: "POST /api/tournaments/:tournament/players/:player/link",
    fields: object({ tournament, player }),
    ok: object({ key: text() }),
  },
  swapPlayers: {
    about:
      "Swaps two players of the latest round, whose boards have no move and no result. They may share a board, and in a Swiss they need not, and one may have a bye or no board.",
    http: "POST /api/tournaments/:tournament/swap",
    fields: object({ tournament, player, other: player }),
    ok: nothing,
  },
  fillSeat: {
    about:
      "Adds a bot, or a player who has no board or a bye, to a bye or a short board of a Swiss, before play. A player takes a bot's seat first.",
    http: "POST /api/tournaments/:tournament/boards/:board/fill",
    fields: object({
      tournament,
      board,
      player: optional(player),
      level: optional({ ...range(1, 5, "the bot's, if no player is named"), default: 3 }),
      rating: optional(botRating),
    }),
    ok: nothing,
  },
  setBoard: {
    about: "Moves a board to real tiles or back, before play.",
    http: "PUT /api/tournaments/:tournament/boards/:board",
    fields: object({ tournament, board, real: flag() }),
    ok: nothing,
  },
  forfeitPlayer: {
    about: "Makes a player lose a board that has no result. With more seats, the others play on.",
    http: "POST /api/tournaments/:tournament/boards/:board/forfeit",
    fields: object({ tournament, board, player }),
    ok: nothing,
  },
  addTime: {
    about: "Adds to a clock, and to the time for a first move.",
    http: "POST /api/tournaments/:tournament/boards/:board/time",
    fields: object({
      tournament,
      board,
      player: optional(described(player, "by default, everybody there")),
      seconds: range(1, 86400),
    }),
    ok: nothing,
  },
  setResult: {
    about:
      "Sets or corrects a result, also once the tournament is finished. A game under way ends.",
    http: "PUT /api/tournaments/:tournament/boards/:board/result",
    fields: object({ tournament, board, ranks }),
    ok: nothing,
  },
} satisfies Record<string, RequestSchema>;

export const tournamentPushes = {
  tournamentChanged: {
    about:
      "What `tournament` would give now, with `boards` in place of `rounds`. It comes four times a second at most.",
    fields: object({
      type: Type.Literal("tournamentChanged"),
      ...live,
      boards: list(
        TournamentBoard,
        "those that may have changed: each takes the place of the one with its `board`, and one with no players is gone",
      ),
    }),
  },
  tournamentDeleted: {
    about: "The tournament that the socket follows is gone.",
    fields: object({ type: Type.Literal("tournamentDeleted"), tournament }),
  },
};
