/** Pieces, places and moves in words, for screen readers. */

import {
  bugOf,
  DIRECTIONS,
  type HiveMove,
  type Place,
  type Stack,
  sideOf,
  spellings,
  stackAt,
  type View,
  type Words,
} from "./model";

export function pieceName(piece: string, t: Words): string {
  const name = t(`piece.${sideOf(piece) ? "b" : "w"}${bugOf(piece)}`);
  return `${name} ${piece.slice(2)}`.trim();
}

/** `-wQ` is "west of white queen". */
function placeName(spelling: string | undefined, t: Words): string {
  const reference = spelling?.match(/\w+/)?.[0];
  if (!reference) return t("place.first");
  const direction = DIRECTIONS.find(({ written }) => written.replace("@", reference) === spelling);
  return t(`place.${direction?.name ?? "onTop"}`, { piece: pieceName(reference, t) });
}

export function describe(move: HiveMove, t: Words): string {
  if (!move.piece) return t("move.pass");
  const piece = pieceName(move.piece, t);
  const place = placeName(move.text.split(" ")[1], t);
  if (move.thrower) return t("move.throw", { piece, place, thrower: pieceName(move.thrower, t) });
  return t(move.from ? "move.walk" : "move.enter", { piece, place });
}

export function targetLabel(move: HiveMove, t: Words): string {
  const words = t("label.target", { move: describe(move, t) });
  return move.draws ? `${words}, ${t("label.draws")}` : words;
}

export function premoveLabel(view: View, piece: string, to: Place, t: Words): string {
  return t("label.premove", {
    piece: pieceName(piece, t),
    place: placeName(spellings(view, to)[0], t),
  });
}

/** Where a place is, or its top piece if it has one. */
export function placeLabel(view: View, place: Place, t: Words): string {
  const covered = stackAt(view, place)?.pieces.slice(1) ?? [];
  const ways = [...covered, ...spellings(view, place)];
  return (ways.length ? ways : [undefined]).map((way) => placeName(way, t)).join(", ");
}

export function stackLabel(view: View, stack: Stack, movable: boolean, t: Words): string {
  const [top, ...covered] = stack.pieces;
  const queen = stack.pieces.find((piece) => bugOf(piece) === "Q");
  return [
    pieceName(top, t),
    ...covered.map((piece) => placeName(piece, t)),
    movable && t("label.movable"),
    top === view.resting && t("label.resting"),
    queen && t("label.pressure", { count: view.pressure[sideOf(queen)] }),
    ...spellings(view, stack.at).map((spelling) => placeName(spelling, t)),
  ]
    .filter(Boolean)
    .join(", ");
}
