export default {
  "place.title": "Placing a piece",
  "place.task":
    "You are White, and the pieces themselves make the board. Choose a piece in your hand, and then a marked place.",
  "place.hint":
    "Take any white piece that is not on the table. It must touch your colour, and not the other.",
  "place.done":
    "Well placed. Apart from each side’s first, a new piece touches only its own colour.",

  "fourth-turn.title": "The fourth turn",
  "fourth-turn.task":
    "Whoever has their queen bee surrounded loses, but she cannot stay out past the fourth turn. This is your fourth: place her.",
  "fourth-turn.hint": "The queen is the bee, the first piece in your hand.",
  "fourth-turn.done": "She is in. From now on, a turn is either placing a piece or moving one.",

  "queen.title": "The queen bee",
  "queen.task":
    "Each bug moves in its own way, and the queen slides just one step. Move your queen.",
  "queen.hint": "Choose the white bee on the table, and then a place beside her.",
  "queen.done": "One step at a time. She is slow, so move her before she is hemmed in.",

  "one-hive.title": "One hive",
  "one-hive.task":
    "The hive must always stay in one piece. Try to move your ant, and see what the rules say.",
  "one-hive.hint": "Choose the white ant, between your queen and the black spider.",
  "one-hive.done": "It is pinned, and you can pin the other side’s pieces in the same way.",

  "ant.title": "The ant",
  "ant.task":
    "The ant slides round the outside of the hive, as far as it likes. Bring yours next to the black queen.",
  "ant.hint": "Choose the white ant, and then any empty place that touches the black bee.",
  "ant.done": "Three of her six sides are taken now. Pieces of either colour count.",

  "spider.title": "The spider",
  "spider.task":
    "The spider slides exactly three steps, and never turns back. Bring yours next to the black queen.",
  "spider.hint": "Send the white spider down the left side of the hive.",
  "spider.done": "Exactly three steps. A spider is best placed that far from where it is needed.",

  "grasshopper.title": "The grasshopper",
  "grasshopper.task":
    "The grasshopper jumps in a straight line over pieces, to the first empty place. Land yours next to the black queen.",
  "grasshopper.hint": "Jump to the right, over both spiders.",
  "grasshopper.done": "It cleared the whole row. It must jump at least one piece, and never a gap.",

  "beetle.title": "The beetle",
  "beetle.task":
    "The beetle takes one step, and may climb on top of the hive. Climb onto the black queen.",
  "beetle.hint": "Choose the white beetle, and then the black bee beside it.",
  "beetle.done":
    "A covered piece cannot move. The stack counts as white now, so you may place new pieces beside it.",

  "slide.title": "Freedom to slide",
  "slide.task":
    "A sliding piece cannot squeeze through a narrow gap. Fill the hole beside the black queen: try the ant first, if you like.",
  "slide.hint":
    "The ant cannot get in between your queen and the black beetle. The grasshopper can jump in.",
  "slide.done": "Jumping and climbing reach the places that sliding cannot.",

  "win.title": "Winning",
  "win.task": "The black queen has one free side left. Surround her, and win.",
  "win.hint":
    "Your ant must stay where it is. The grasshopper has a straight line to the last place.",
  "win.done": "All six sides are taken, so you win. Her own pieces helped to shut her in.",

  "mosquito.title": "The mosquito",
  "mosquito.task":
    "The mosquito, one of three optional bugs, moves like any bug that it touches. Bring yours next to the black queen.",
  "mosquito.hint": "It touches your grasshopper, so it can jump to the right.",
  "mosquito.done": "It borrowed the grasshopper’s jump. Next turn, it copies its new neighbours.",

  "ladybug.title": "The ladybug",
  "ladybug.task":
    "The ladybug takes two steps on top of the hive, and then one down. Bring yours next to the black queen.",
  "ladybug.hint": "Walk over both spiders, and come down beside the black bee.",
  "ladybug.done": "Up, along and down. It can drop into holes, but never stays on top.",

  "pillbug.title": "The pillbug",
  "pillbug.task":
    "The pillbug steps like a queen, or throws a neighbour to an empty place beside itself. Throw the black ant away from your queen.",
  "pillbug.hint": "Choose the black ant itself, and then a place below the pillbug.",
  "pillbug.done":
    "Your queen has more room. The pillbug stays where it is, and the piece that it throws must stand alone and be free to leave the hive.",

  "resting.title": "The resting piece",
  "resting.task":
    "This time the black ant has only just arrived beside your pillbug. Try to throw it, and see what the rules say.",
  "resting.hint": "Choose the black ant, which is marked with a z.",
  "resting.done": "A piece that you throw rests too, so its owner cannot move it straight back.",

  "rescue.title": "A rescue",
  "rescue.task":
    "Your queen has one free side, and it is too narrow to slide through. A pillbug throws your own pieces too: get her out.",
  "rescue.hint": "Choose the white bee, and then a place below the pillbug.",
  "rescue.done": "She is out. That is why a pillbug is usually placed beside its queen.",

  "throw-to-win.title": "Winning by a throw",
  "throw-to-win.task":
    "No piece of yours can reach the black queen’s last free side by itself. Win all the same.",
  "throw-to-win.hint":
    "Your pillbug touches that place. Choose your grasshopper, and have it thrown there.",
  "throw-to-win.done":
    "The throw closes the ring. A mosquito that touches a pillbug of either colour can throw in the same way.",

  end: "Place or move, keep the hive whole, and surround the other queen first. The mosquito, ladybug and pillbug can be added when you set up a game.",
};
