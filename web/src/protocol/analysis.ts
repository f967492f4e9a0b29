/** The requests that open files, and that read and edit analyses. */

import type { Static } from "@sinclair/typebox";
import {
  Coded,
  encoding,
  ids,
  LogEntry,
  lineFields,
  moveText,
  notation,
  options,
  Place,
  Position,
  plies,
  Scene,
  seat,
  seats,
  updated,
} from "./common";
import { TITLE_LENGTH } from "./constants";
import { Review } from "./engine";
import {
  base64,
  decimal,
  described,
  either,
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

export const ReadError = named(
  "ReadError",
  "Why a game of a file was refused.",
  object({
    game: optional(text("if that is known")),
    line: integer(),
    ply: integer("0 outside the moves"),
    move: text(),
    ...Coded.properties,
  }),
);
export type ReadError = Static<typeof ReadError>;

export const ReadWarning = named(
  "ReadWarning",
  "Something in a file that did not stop its game being read, but that its reader should know.",
  object({ line: integer(), ...Coded.properties }),
);
export type ReadWarning = Static<typeof ReadWarning>;

export const GameHeader = object({
  game: text(),
  options,
  players: list(text(), "a name for each seat, which may be empty"),
  tags: textMap("a list shortens long ones"),
  plies: integer("the main line is this many main replies from the root"),
  winners: seats("empty until the game is over"),
});
export type GameHeader = Static<typeof GameHeader>;

const inFile = { index: integer("its place in the file"), line: integer("where it begins") };

export const ListedGame = named(
  "ListedGame",
  "A game of an uploaded file: its header, or an `error`.",
  either(
    object({
      ...inFile,
      ...GameHeader.properties,
      warnings: optional(list(ReadWarning, "if it has any")),
    }),
    object({ ...inFile, error: ReadError }),
  ),
);
export type ListedGame = Static<typeof ListedGame>;

export const TreeNode = named(
  "TreeNode",
  "A ply of an analysis.",
  object({
    id: text("a hash of the plies that lead to it, so no edit changes it; empty for the root"),
    parent: nullable(text("null for the root")),
    text: text("as a record writes it; empty for the root"),
    entry: nullable(described(LogEntry, "null for the root and for the bag's plies")),
    glyph: integer("PGN's number for ! ? !! ?? !? ?! and so on, or 0"),
    preface: text("a comment that a file has ahead of a variation; it cannot be edited"),
    comment: text(),
  }),
);
export type TreeNode = Static<typeof TreeNode>;

const { analysis } = Place.properties;

const naming = {
  name: optional(text("if it has been given one")),
  group: optional(text("if it is in one")),
};

export const Analysis = object({
  analysis,
  ...naming,
  editable: flag("the token that was given may edit it"),
  ...GameHeader.properties,
  nodes: list(TreeNode, "a parent comes before its replies, and the main reply before the others"),
  review: nullable(described(Review, "for as long as the main line is the one that it judged")),
  reviewOutdated: flag("another engine made it, so `review` would make it afresh"),
});
export type Analysis = Static<typeof Analysis>;

export const AnalysisSummary = named(
  "AnalysisSummary",
  "An analysis in a list.",
  object({ analysis, ...naming, ...GameHeader.properties, updated }),
);
export type AnalysisSummary = Static<typeof AnalysisSummary>;

export const Origin = either(
  object({ index: range(0, 99999, "that game of the uploaded file") }),
  object({ table: text("that table's game"), token: optional(text("ignored")) }),
  object({ analysis: text("a copy of that one") }),
  object({ ...lineFields, game: text("that line, and then any deal or draw that is due") }),
);
export type Origin = Static<typeof Origin>;

const coordinate = range(-1000, 1000, "as in the game's view");

export const LaidPiece = named(
  "LaidPiece",
  "A piece in the position editor.",
  object({
    piece: text("without a copy's number, as `wA`"),
    x: coordinate,
    y: coordinate,
    movedLast: optional(flag()),
  }),
);
export type LaidPiece = Static<typeof LaidPiece>;

const viewer = optional(seat("whose view and moves are given"));
const token = optional(text("without it, the edit is `read-only`"));
const edit = { ...Place.properties, token };
const title = (about: string) => optional(text(about, { maxLength: 4 * TITLE_LENGTH }));

export const fileRequests = {
  tiles: {
    about: "Reads a tile file.",
    fields: object({ data: base64("the file"), encoding }),
    ok: object({ tiles: text("a value for the option `tiles`") }),
  },
  upload: {
    about: "Sends the next piece of a file of games, which lasts as long as the connection.",
    fields: object({
      offset: range(0, 2 ** 31 - 1, "0 begins another file"),
      data: base64("up to 45,000 bytes"),
      encoding,
    }),
    ok: nothing,
  },
  index: {
    about: "Lists the uploaded file, in batches.",
    fields: nothing,
    ok: object({ games: list(ListedGame, "the last batch") }),
    progress: object({ games: list(ListedGame), fraction: decimal("of the file, so far") }),
  },
} satisfies Record<string, RequestSchema>;

export const analysisRequests = {
  position: {
    about: "Plays a line, and stores nothing.",
    fields: object({ ...lineFields, viewer }),
    ok: Scene,
  },
  arrange: {
    about: "Checks pieces that were set out by hand, and writes their position. It stores nothing.",
    fields: object({
      game: text(),
      seats: lineFields.seats,
      options: optional(options),
      seat: seat("to move"),
      pieces: list(LaidPiece, "each lies on the earlier ones in its place", { maxItems: 60 }),
    }),
    ok: object({
      fault: optional(described(Coded, "why the position is impossible")),
      faulty: list(integer(), "the pieces to blame for that, from 0"),
      remarks: list(Coded, "what is odd about a position that can be played"),
      notation: optional(notation),
      canonical: optional(text("the text that it has however it is turned")),
      over: optional(flag()),
    }),
  },
  analyse: {
    about: "Stores a new analysis, from an `index`, a `table`, an `analysis` or a `game`.",
    fields: Origin,
    ok: object({ analysis, token: text("lets its holder edit it") }),
  },
  analysis: {
    about: "Gives the whole of an analysis.",
    fields: object({ analysis, token: optional(text()) }),
    ok: Analysis,
  },
  analyses: {
    about: "Sums up each of these analyses that exists.",
    fields: object({ analyses: ids }),
    ok: object({ analyses: list(AnalysisSummary) }),
  },
  visit: {
    about: "Gives the position after a node.",
    fields: object({
      ...Place.properties,
      viewer,
      plies: optional(list(text(), "played after the node, and not stored", { maxItems: 100 })),
    }),
    ok: Position,
  },
  export: {
    about: "Gives an analysis as a record.",
    fields: object({
      analysis,
      annotated: optional(flag("with the stored review's verdicts and better moves")),
      mainLine: optional(flag("as `convert --main-line` writes it, for Mzinga and hivegame.com")),
    }),
    ok: object({
      record: text("PGN"),
      looseOpening: optional(
        flag("with `mainLine`: a queen enters on a first turn, which Mzinga refuses"),
      ),
    }),
  },
  branch: {
    about: "Plays a move after a node, and the draws that follow, unless they are there.",
    fields: object({
      ...edit,
      seat: seat(),
      move: moveText,
      draws: optional(plies("the bag's first plies after it, to repeat an edit of another copy")),
    }),
    ok: object({
      nodes: list(TreeNode, "from the move to `node`"),
      node: text("the position to show next"),
      plies: integer("the main line's new length"),
    }),
  },
  comment: {
    about: "Replaces a node's comments.",
    fields: object({ ...edit, comment: text("up to 5,000 characters; a blank one removes them") }),
    ok: object({ comment: text("as it was stored") }),
  },
  glyph: {
    about: "Sets the sign after a move.",
    fields: object({ ...edit, glyph: range(0, 255, "1 to 6 are ! ? !! ?? !? ?!, and 0 is none") }),
    ok: nothing,
  },
  nameAnalysis: {
    about: "Names an analysis, or puts it in a group.",
    fields: object({
      analysis,
      token,
      name: title("a blank one removes it"),
      group: title("likewise"),
    }),
    ok: object(naming),
  },
  deleteAnalysis: {
    about: "Deletes an analysis for good, and gives back the quota that it took.",
    fields: object({ analysis, token }),
    ok: nothing,
  },
  promote: {
    about: "Makes the line through a node the main line.",
    fields: object(edit),
    ok: nothing,
  },
  prune: { about: "Removes a node and all that follows it.", fields: object(edit), ok: nothing },
} satisfies Record<string, RequestSchema>;
