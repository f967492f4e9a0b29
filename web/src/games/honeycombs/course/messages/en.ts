export default {
  "match.title": "Matching",
  "match.task":
    "Sides that touch must show the same symbol. Choose one of your tiles and a marked place, and press Lay if it waits.",
  "match.hint": "Any of your three tiles will do. Each turns by itself to fit.",
  "match.done": "A match is worth 1 point. After each tile, you draw another.",

  "two-sides.title": "Two at once",
  "two-sides.task":
    "Every side that touches scores, so nooks are worth more. Make two matches with one tile.",
  "two-sides.hint": "Choose each tile in turn, and look for a place marked +2.",
  "two-sides.done":
    "Two matches, 2 points. Every side that touches must match, so nooks are harder to fill.",

  "bee.title": "Wild bees",
  "bee.task": "A side with a bee matches any symbol. Use yours to make two matches.",
  "bee.hint": "The tile with the bee fits in the nook at the lower right.",
  "bee.done":
    "The bee stood in for a flower, for 2 points in all. A bee on the table takes any symbol too.",

  "core.title": "A core",
  "core.task":
    "A tile that is matched on all six sides is a core. One needs just one more neighbour: complete it.",
  "core.hint": "One of your tiles fits the gap on the left.",
  "core.done": "A core earns 5 for whoever completes it. With 3 matches, that makes 8.",

  "double.title": "The double power",
  "double.task":
    "Some tiles have a power in the middle, and this one doubles all that it scores. Lay it where it earns the most.",
  "double.hint": "The tile with a mark in its middle makes two matches at the top.",
  "double.done": "Its 2 matches count twice, for 4 points. A core would be doubled too.",

  "wild.title": "The wild power",
  "wild.task":
    "This power makes one side of its tile wild, and you choose which. Use it to make two matches.",
  "wild.hint": "Put the marked tile in a nook, choose the side that does not match, and press Lay.",
  "wild.done":
    "The wild side made it fit, for 2 points. That side stays wild for the rest of the game.",

  "extra.title": "The extra power",
  "extra.task":
    "You have just had your turn, but an extra tile may follow at once. Press Extra, and lay it.",
  "extra.hint": "Press Extra, choose a marked place, and press Lay if the tile waits.",
  "extra.done":
    "Two tiles in one turn, and 1 more point. In a game, press it before the next player lays.",

  "steal.title": "The steal power",
  "steal.task":
    "It is your rival’s turn, but a steal tile takes it from them. Press Steal, and lay it.",
  "steal.hint": "Press Steal, choose a marked place, and press Lay if the tile waits.",
  "steal.done":
    "You score 1, and your rival loses that turn. In a game, a short pause after each tile gives you time to press.",

  "last-tile.title": "The last tile",
  "last-tile.task":
    "Once the bag is empty, everyone plays on without drawing. You hold the very last tile: lay it.",
  "last-tile.hint": "Choose your tile and any marked place, and press Lay if the tile waits.",
  "last-tile.done":
    "That ends One Big Honeycomb, and the highest score wins. It also ends when all who hold a tile have had to pass, as nothing fits.",

  "single.title": "Single matches",
  "single.task":
    "In the race, each builds their own comb, where only one tile may hang by a single match. Two do here: mend that with your last tile.",
  "single.hint": "Lay it at the left, where it touches the hanging tile and that tile’s neighbour.",
  "single.done": "Only one single match is left, so every tile counts.",

  "call.title": "Ending the race",
  "call.task":
    "The race has no turns and no powers, and your comb is ready first. Press “Honeycombs!” to end the round.",
  "call.hint": "Leave the tiles as they are, and press the yellow button.",
  "call.done":
    "You score 24 for matches and 10 for cores. The others lose a point for each tile outside their combs.",

  "puzzle-lift.title": "The puzzle",
  "puzzle-lift.task":
    "In the puzzle, all the tiles lie face up, and you lay and lift them as you please. The faint one does not match, so it scores nothing: take it back.",
  "puzzle-lift.hint":
    "Choose the faint tile on the right, and press the button with the upward arrow.",
  "puzzle-lift.done": "It is loose again. Tiles that are left over cost nothing here.",

  "puzzle-core.title": "Finding a tile",
  "puzzle-core.task":
    "Choose an empty place first, and the tiles that fit it come to the front. Fill the gap on the right, to make a core.",
  "puzzle-core.hint":
    "Choose the place to the right of the middle tile, and then the first loose tile.",
  "puzzle-core.done":
    "That is 3 for matches and 5 for the core. The rounder a comb is, the more cores it has.",

  "puzzle-done.title": "Ending the puzzle",
  "puzzle-done.task":
    "The puzzle has no clock, and you stop when you are content with your comb. Press Done.",
  "puzzle-done.hint": "Leave the tiles as they are, and press the button at the lower right.",
  "puzzle-done.done":
    "The comb’s points are your score. Friends share one comb and one score, and the game ends once all have pressed Done since the last change.",

  end: "One Big Honeycomb is the game of turns and powers, and Worker Bee is the race. In the puzzle, you build the best comb that you can from all 52 tiles, alone or together.",
};
