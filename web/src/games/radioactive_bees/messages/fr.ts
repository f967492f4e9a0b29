import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

export default {
  board: "Le plateau",
  fit: "Voir tout le plateau",
  hand: "Vos tuiles",
  "hand.empty": "Toutes vos tuiles sont sur le plateau.",
  held: { one: "{count} restante", other: "{count} restantes" },
  "no-room": "aucune place pour l’instant",
  rings: { one: "{count} anneau", other: "{count} anneaux" },
  points: { one: "{count} point", other: "{count} points" },
  "points.short": { one: "{count} pt", other: "{count} pts" },
  round: "Manche {round}",
  next: "Continuer",
  layer: "Jouez au niveau {layer}",
  "layer.none": "Aucune de vos tuiles ne va",
  "ask.pick": "Choisissez une tuile.",
  "ask.cell": "Choisissez la case de son abeille.",
  "ask.other": "Cette tuile n’a pas de place à ce niveau.",
  covers: { one: "Couvre {count} abeille", other: "Couvre {count} abeilles" },
  "covers.none": "Ne couvre aucune abeille",
  turn: "Pivoter",
  flip: "Retourner",
  confirm: "Poser",
  "cell.empty": "{cell}, vide",
  "cell.tile": "{cell}, niveau {layer}, tuile de {name}",
  "cell.bee": {
    one: "{cell}, niveau {layer}, abeille de {name} à {count} anneau",
    other: "{cell}, niveau {layer}, abeille de {name} à {count} anneaux",
  },
  "cell.takes": "votre abeille peut aller ici",
  "move.bee": "Abeille en {cell}",
  said: "pose une tuile en {cells}, l’abeille en {bee}, {rings}",
  "options.side": "{side} cases de côté",
  "options.values": "Points des abeilles : {values}",
  result: "Une reine mutante est née, et les totaux décident, toutes abeilles comptées",
  "rings.gained": { one: "+{count} anneau", other: "+{count} anneaux" },
  "rings.none": "aucun nouvel anneau",
  "word.triangle": "triangle",
  "word.angle": "angle",
  "word.line": "ligne",
  "word.ring": "anneau",
  "word.rings": "anneaux",
  "note.bee-covered": "abeille couverte en {0}",
  "note.round-over": "Fin de la manche {0}",
  "note.rings": { by: "1", one: "{0} : {1} anneau de plus", other: "{0} : {1} anneaux de plus" },
  "note.queen": "Une reine mutante est née",
  "note.all-bees": "toutes les abeilles",
  "refusal.bad-move": "Ce coup n’existe pas dans ce jeu.",
  "refusal.not-a-shape": "Une tuile couvre trois cases jointes en triangle, en angle ou en ligne.",
  "refusal.bee-in-middle": "Sur un angle ou une ligne, l’abeille est à une extrémité.",
  "refusal.not-flat": "Une tuile se pose à plat : ses trois cases doivent être à la même hauteur.",
  "refusal.covers-whole-tile": "Une tuile doit reposer sur au moins deux autres.",
  "refusal.not-in-hand": {
    by: "1",
    one: "Vous n’avez pas cette tuile : {0} à {1} anneau.",
    other: "Vous n’avez pas cette tuile : {0} à {1} anneaux.",
  },
  "refusal.lower-layer": "Une de vos tuiles va encore au niveau {0} : vous devez y jouer.",
  "refusal.cannot-pass": "Si vous pouvez poser, vous le devez ; sinon, votre tour est sauté.",
  "refusal.unreadable-move":
    "« {0} » n’est pas un coup ; écrivez d4-c4-d5, ou d4-c4-d5+2 pour une abeille à deux anneaux.",
  "refusal.off-board": "Les trois cases doivent être sur le plateau.",
  "rules.house": "Règle maison :",
  "rules.tiles.title": "Les tuiles",
  "rules.tiles":
    "De deux à quatre joueurs empilent des tuiles sur un plateau hexagonal, en tâchant de garder leurs abeilles à découvert. Une tuile couvre trois cases, porte une abeille, et peut pivoter ou se retourner. À deux, chacun a 3 triangles, 6 angles et 9 lignes ; à trois, 2, 4 et 6 ; à quatre, 2, 3 et 4.",
  "rules.tiles.caption":
    "Un triangle, un angle et une ligne. Chaque joueur a sa couleur et son emblème.",
  "rules.tiles.house":
    "L’abeille est à une extrémité de sa tuile, ou sur n’importe quelle case d’un triangle. Le plateau a {side} cases de côté.",
  "rules.tiles.optional": "Vous pouvez en choisir trois, quatre ou cinq.",
  "rules.turn.title": "Le tour",
  "rules.turn":
    "Posez une tuile à plat, au plus bas niveau où l’une des vôtres peut aller. Au-dessus du plateau, elle doit reposer sur au moins deux tuiles.",
  "rules.cover":
    "Quand vous couvrez l’abeille d’un autre joueur, c’est lui qui en marque la valeur. Couvrir les vôtres ne rapporte rien.",
  "rules.cover.caption":
    "Le niveau 1 est plein : la tuile entourée va au niveau 2, sur trois autres. Le chiffre d’une tuile est son niveau.",
  "rules.turn.house":
    "Si vous ne pouvez pas poser, votre tour est sauté, et vous rejouez dès que vous le pouvez.",
  "rules.rings.title": "Les anneaux",
  "rules.rings":
    "Quand personne ne peut poser, la manche s’achève. Chaque abeille à découvert gagne un anneau, qu’elle garde, et chacun reprend ses tuiles. Plus une abeille a d’anneaux, plus elle vaut.",
  "rules.rings.caption":
    "À partir de zéro anneau, une abeille vaut {values}. L’anneau {rings} en fait une reine.",
  "rules.rings.house": "Ces valeurs sont les nôtres, et vous pouvez régler celles de votre boîte.",
  "rules.rings.next": "Le joueur suivant commence la manche suivante.",
  "rules.end.title": "La fin de la partie",
  "rules.end":
    "La partie s’achève avec la manche où une abeille reçoit son dernier anneau et devient reine mutante. Chacun ajoute la valeur de toutes ses abeilles, et le meilleur total gagne.",
  "rules.end.house": "Les ex æquo partagent la victoire.",
  "rules.controls.title": "Jouer ici",
  "rules.controls":
    "Touchez une tuile puis la case de son abeille, ou faites-la glisser. Faites-la pivoter ou retournez-la, puis appuyez sur Poser, ou touchez de nouveau l’abeille. Au clavier, Entrée choisit une tuile, les flèches parcourent le plateau, Entrée essaie une case, R fait pivoter, F retourne, un second Entrée pose et Échap repose la tuile.",
  "rules.premove":
    "Pendant le tour d’un autre, vous pouvez essayer une tuile n’importe où, et appuyer sur Anticiper. Elle est posée dès votre tour, si c’est alors permis.",
} satisfies Catalog<typeof en>;
