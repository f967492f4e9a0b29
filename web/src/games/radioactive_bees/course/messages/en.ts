export default {
  "lay.title": "Laying a tile",
  "lay.task":
    "Each tile covers three cells and carries one of your bees. Choose a tile and a cell for its bee, turn it if you like, and press Lay.",
  "lay.hint": "Your tiles are the orange ones. Any shape will do, anywhere.",
  "lay.done":
    "Your bee is on the board. The aim is to have your bees still uncovered when the round ends.",

  "lowest.title": "The lowest layer",
  "lowest.task":
    "You must play on the lowest layer where any of your tiles fits. There is still room on the board itself: lay a tile there.",
  "lowest.hint": "Look for three empty cells that join, and for the shape that fits them.",
  "lowest.done": "Nobody may build higher while one of their tiles still fits lower down.",

  "climb.title": "Going up",
  "climb.task":
    "Nothing more fits on the board, so the second layer begins. Lay a tile flat, across at least two others.",
  "climb.hint": "It may not hang over the empty cell, nor cover just one tile.",
  "climb.done": "You are on the second layer. The number on a tile tells its height.",

  "cover.title": "Covering",
  "cover.task":
    "A covered bee gains nothing this round. Your rival is blue: cover two of their bees with one tile.",
  "cover.hint":
    "An angle reaches both of the rival’s bees near the middle. Put your bee on one, and turn or flip the tile.",
  "cover.done":
    "Two at a stroke. These had no rings yet, so covering them gave your rival nothing.",

  "rings.title": "Rings",
  "rings.task":
    "A round ends when nobody can lay, and each uncovered bee then gains a ring. Lay the last tile of this round.",
  "rings.hint": "Only the very top of the pile has room.",
  "rings.done":
    "Four of your bees gain a ring. All tiles go back to their owners for the next round, rings and all.",

  "price.title": "The price of covering",
  "price.task":
    "Rings make a bee worth points, which its owner scores when a rival covers it. Cover your rival’s ringed bee all the same.",
  "price.hint": "The ringed bee is at the lower left. Put your own bee on it.",
  "price.done":
    "Your rival scores 1, but that bee gains no ring this round. Covering your own bee scores nothing.",

  "queen.title": "The mutant queen",
  "queen.task":
    "A fourth ring makes a mutant queen, and ends the game. Lay this round’s last tile so that you get one.",
  "queen.hint": "Lay the tile whose bee has three rings. Nobody can cover it any more.",
  "queen.done":
    "A queen! Everyone now adds the value of all their bees: 22 for you and 8 for your rival, so you win.",

  end: "A bee is worth 0, 1, 3, 6 and then 10 points as its rings grow, and the highest total wins. These values are our own, and a usual game has a larger board.",
};
