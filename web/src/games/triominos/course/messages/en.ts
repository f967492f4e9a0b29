export default {
  "open.title": "The opening",
  "open.task":
    "The highest triple opens the round, and you hold it. Choose 4‑4‑4 in your rack, and then the middle of the table.",
  "open.hint": "A triple has the same number three times. 4‑4‑4 is your last tile.",
  "open.done": "A tile scores the sum of its numbers, here 12. An opening triple gets 10 more.",

  "match.title": "Matching",
  "match.task":
    "A tile goes along the side of another, with the same numbers where their corners meet. Lay one that fits: it turns by itself.",
  "match.hint": "The 4‑4‑4 has two free sides, and 3‑4‑4 matches either.",
  "match.done":
    "Both corners match, for 11 points. Even corners that meet only at the point must match.",

  "draw.title": "Drawing",
  "draw.task": "With this rack, nothing fits. Draw a tile from the well.",
  "draw.hint": "Press the Well button, beside your rack.",
  "draw.done":
    "Each draw costs 5 points. You draw until a tile fits, as 3‑4‑4 does, and then lay it.",

  "points.title": "Points",
  "points.task": "Two of your tiles fit now. Lay the one that scores more.",
  "points.hint": "Add up the numbers: 2‑3‑4 is worth more than 1‑2‑4.",
  "points.done": "That is 9 points. High tiles score more, and are worse to be left with.",

  "hexagon.title": "A hexagon",
  "hexagon.task": "Six tiles round one point make a hexagon. Five are there already: close it.",
  "hexagon.hint": "The gap at the lower right needs all three numbers of 1‑2‑4.",
  "hexagon.done":
    "A hexagon earns 50 on top of the tile’s 7. Try not to leave such a gap for others.",

  "bridge.title": "A bridge",
  "bridge.task": "A bridge touches along one side, and also at its opposite corner. Build one.",
  "bridge.hint": "Lay 3‑3‑5 at the bottom, so that its tip reaches across the gap.",
  "bridge.done": "The tip matches too, so the bridge earns 40 on top of the tile’s 11.",

  "two-sides.title": "Two sides at once",
  "two-sides.task":
    "Beside a bridge, a tile can touch along two sides without closing a hexagon. Lay one there.",
  "two-sides.hint": "The notch at the lower left takes 3‑5‑5.",
  "two-sides.done":
    "Two sides at once earn 40 on top of the tile’s 13. A tile never gets more than one bonus.",

  "out.title": "Going out",
  "out.task": "Whoever empties their rack first wins the round. Lay your last tile.",
  "out.hint": "Your 1‑2‑2 fits on the right.",
  "out.done": "Going out earns 25, and all that is left in the other racks: here, 7.",

  end: "Rounds go on until someone reaches 400 points, and that round is the last. If nothing fits and the well is empty, you pass and lose 10.",
};
