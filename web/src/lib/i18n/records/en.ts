/** For the pages that list records: their words, and why one cannot be read. */
export default {
  more: "Show more",
  atLine: "line {line}",
  atPly: "ply {ply}",
  plies: { one: "{count} ply", other: "{count} plies" },
  unfinished: "Unfinished",
  finished: "Finished",

  "refusal.no-game": "There is no game in this file.",
  "refusal.not-a-record": "“{0}” is not part of a PGN, SGF or GameString record.",
  "refusal.unknown-game": "There is no game called “{0}”.",
  "refusal.bad-tag": '“{0}” is not a whole tag. Write [Key "value"].',
  "refusal.too-many-tags": "A game may have at most {0} tags.",
  "refusal.unread-result": "“{0}” cannot be read as a result, and is kept as written.",
  "refusal.result-differs":
    "The result on this line differs from the one that the rest of the record gives.",
  "refusal.result-without-reason":
    "The moves stop before the end, so the result counts only with a Termination tag.",
  "refusal.plies-in-comment":
    "This comment holds numbered moves, so its closing brace may be missing.",
  "refusal.unconfirmed-move": "“{0}” has no Done after it, so it was not played.",
  "refusal.stray-action": "“{0}” is not written as an action. Write P0[1 Done].",
  "refusal.misspelt-action": "“{0}” is not an action. It may be a slip for {1}.",
  "refusal.open-comment": "This comment’s { is never closed.",
  "refusal.open-variation": "This variation’s ( is never closed.",
  "refusal.stray-bracket": "This ) closes no variation.",
  "refusal.early-variation": "A variation must follow the move that it replaces.",
  "refusal.too-deep": "Variations may nest at most {0} deep.",
  "refusal.too-many-variations": "A game may have at most {0} variations.",
  "refusal.cut-short": "The game stops before its closing ), so the file may have been cut short.",
  "refusal.not-hive": "GM[{0}] is another game. Hive is GM[27].",
  "refusal.unknown-variant": "“{0}” is not a kind of Hive that we know.",
  "refusal.hive-ultimate":
    "hive-ultimate is a free set-up with any pieces, and cannot be replayed.",
  "refusal.no-position-text": "This game has no notation for a position.",
  "refusal.starts-from-position": "A game from a position cannot be written as a GameString.",
  "refusal.unknown-format": "“{0}” is not a format of records.",
  "refusal.hive-only": "Only Hive can be written as a GameString.",
  "refusal.edited-position": "The position was edited by hand, so this is no longer a played game.",
  "refusal.unreadable-action": "“{0}” takes a piece, a column and a row, as in wS1 M 12.",
  "refusal.unknown-action": "“{0}” moves a piece, but is not an action that we know.",
  "refusal.unsupported-undo":
    "This file takes back a confirmed move with Undo, which cannot be read.",
};
