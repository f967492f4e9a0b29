import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

export default {
  table: "La table",
  fit: "Voir toute la table",
  rack: "Votre chevalet",
  others: "Les autres mains",
  round: "Manche {round} · en {target}",
  "round.last": "Manche {round} · la dernière",
  tiles: { one: "{count} tuile", other: "{count} tuiles" },
  tile: "Tuile {numbers}",
  "tile.fits": "Tuile {numbers}, jouable",
  drawn: "tout juste piochée",
  shows: "a montré {numbers}",
  laid: "Tuile {numbers}, colonne {x}, rangée {y}",
  place: "Place contre {numbers}, colonne {x}, rangée {y}",
  "place.first": "Le centre de la table",
  "place.bonus": { one: "{count} point de bonus", other: "{count} points de bonus" },
  hinted: "le conseil",
  "ask.open": "Posez la première tuile.",
  "ask.pick": "Choisissez une tuile.",
  "ask.place": "Choisissez sa place.",
  "ask.other": "Cette tuile ne peut pas être posée.",
  "ask.draw": "Rien ne va : piochez.",
  "ask.pass": "Rien ne va.",
  draw: "Piocher",
  pass: "Passer",
  well: "Pioche : {count}",
  "well.label": {
    one: "Piocher, pour {cost} points. Il reste {count} tuile",
    other: "Piocher, pour {cost} points. Il reste {count} tuiles",
  },
  sheet: "Feuille de marque",
  "sheet.hide": "Voir la table",
  "sheet.game": "Partie gagnée par {name}",
  "sheet.won": "Manche {round} pour {name}",
  "sheet.round": "Manche",
  "sheet.total": "Total",
  "sheet.out": "plus de tuiles",
  "sheet.worth": { one: "{count} point en main", other: "{count} points en main" },
  "options.classic": "Règles classiques",
  "options.european": "Règles européennes",
  "options.target": "Objectif : {count}",
  "result.lastRound": "Objectif de {target} atteint, et dernière manche gagnée",
  "result.outscored":
    "Objectif de {target} atteint et dernière manche gagnée, ce qui prime sur tout total",
  "result.total":
    "Le meilleur total parmi ceux qui ont atteint {target} ; qui a gagné la dernière manche n’y est pas arrivé",
  "said.lay": "pose {numbers} en colonne {x}, rangée {y}",
  "said.draw": "pioche",
  "said.pass": "passe",
  "note.tile-sum": "tuile",
  "note.opening-triple": "triple d’ouverture",
  "note.bridge": "pont",
  "note.beside-bridge": "le long d’un pont",
  "note.hexagon": "hexagone",
  "note.hexagons": { by: "0", one: "{0} hexagone", other: "{0} hexagones" },
  "note.drew": "pioche",
  "note.passed": "pénalité",
  "note.last-tile": "dernière tuile",
  "note.other-hands": "autres mains",
  "note.blocked": "manche bloquée ({0} − {1})",
  "note.triple-shown": "{0} montre {1}",
  "note.hand-shown": "{0} : il reste {1}, soit {2}",
  "note.round-won": "Manche {1} pour {0}",
  "refusal.must-lay": "Une de vos tuiles convient : vous devez en poser une.",
  "refusal.well-empty": "La pioche est vide.",
  "refusal.draw-limit": "Vous ne pouvez piocher que trois tuiles par tour.",
  "refusal.cannot-pass": "Une de vos tuiles convient : vous ne pouvez pas passer.",
  "refusal.must-draw": "Vous devez piocher avant de passer.",
  "refusal.opening-tile": "Le plus fort triple ouvre, sinon la plus forte tuile : posez {0}.",
  "refusal.opening-place": "La première tuile se pose au centre, chiffres en ordre croissant.",
  "refusal.occupied": "Il y a déjà une tuile ici.",
  "refusal.not-touching": "Une tuile doit partager un côté avec une tuile posée.",
  "refusal.corner-mismatch":
    "Chaque coin qui touche une tuile doit correspondre, or votre {0} toucherait un {1}.",
  "refusal.not-in-hand": "Vous n’avez pas la tuile {0}.",
  "refusal.bad-move": "Ce coup n’existe pas dans ce jeu.",
  "refusal.no-such-tile": "La tuile {0} n’existe pas : les chiffres vont de 0 à 5.",
  "refusal.flipped":
    "{0} est une image en miroir : les tuiles pivotent, mais ne se retournent pas.",
  "refusal.unreadable-draw": "« {0} » n’est pas un tirage ; écrivez bag p2 345.",
  "refusal.unreadable-move": "« {0} » n’est pas un coup ; écrivez 453@2,-1, draw ou pass.",
  "rules.house": "Règle maison :",
  "rules.aim.title": "Le but",
  "rules.aim":
    "De deux à quatre joueurs posent des triangles portant un chiffre de 0 à 5 à chaque coin, pour atteindre l’objectif de {target}. À deux, chacun reçoit neuf tuiles ; à trois ou quatre, sept. Le reste forme la pioche.",
  "rules.aim.optional": "Vous pouvez choisir un autre objectif.",
  "rules.opening.title": "L’ouverture",
  "rules.opening":
    "Le plus fort triple ouvre, et rapporte sa somme plus 10. Le 0-0-0 vaut 40 : si l’ouvreur l’a aussi, il peut le poser à la place, en montrant son triple plus fort. Sans triple, la plus forte somme ouvre, sans bonus.",
  "rules.opening.house": "À égalité, le plus grand chiffre départage, puis celui du milieu.",
  "rules.turn.title": "Le tour",
  "rules.turn":
    "Posez une tuile contre le côté d’une autre, et marquez la somme de ses chiffres. Chaque coin qui touche une tuile doit correspondre, même par la seule pointe. Une tuile pivote, mais ne se retourne pas.",
  "rules.turn.caption": "La tuile entourée reprend les deux chiffres du côté qu’elle touche.",
  "rules.well":
    "Si rien ne va, piochez jusqu’à pouvoir poser, à 5 points la tuile. Si la pioche est vide, passez, pour 10 points.",
  "rules.well.house": "Si vous pouvez poser, vous le devez.",
  "rules.bonus.title": "Les bonus",
  "rules.bonus":
    "Une tuile gagne au plus un bonus : 50 pour un hexagone fermé, 40 pour un pont, ou 40 le long d’un pont, quand elle touche par deux ou trois côtés sans fermer d’hexagone.",
  "rules.bonus.house": "Fermer plusieurs hexagones d’un coup ne compte qu’une fois.",
  "rules.bridge.caption":
    "Un pont, +40 : la tuile entourée touche par un côté et par le coin opposé.",
  "rules.hexagon.caption": "Un hexagone, +50 : la tuile entourée est la sixième autour d’un coin.",
  "rules.round.title": "La fin d’une manche",
  "rules.round":
    "Qui pose sa dernière tuile marque 25 et la somme des autres mains. Si tous passent à la suite, pioche vide, la manche est bloquée : qui a le moins de tuiles marque les autres mains, moins la sienne.",
  "rules.round.house":
    "À égalité, la plus petite somme l’emporte, puis le premier dans l’ordre à partir de l’ouvreur.",
  "rules.end.title": "La fin de la partie",
  "rules.end":
    "La manche où quelqu’un atteint l’objectif est la dernière. Son gagnant remporte la partie s’il l’a atteint aussi. Sinon, le meilleur total parmi ceux qui l’ont atteint l’emporte.",
  "rules.end.house":
    "L’objectif reste atteint même si l’on retombe en dessous, et les ex æquo partagent la victoire.",
  "rules.european.title": "Les règles européennes",
  "rules.european":
    "Avec cette option, vous pouvez piocher librement, jusqu’à trois tuiles par tour, puis poser n’importe laquelle. Vous ne passez que si rien ne va et que vous ne pouvez plus piocher ; cela coûte 10 après trois tuiles piochées, rien sinon. Un, deux ou trois hexagones d’un coup valent 50, 60 ou 70, et il n’y a pas de bonus le long d’un pont. Une manche bloquée revient à la plus petite somme, puis à qui a le moins de tuiles.",
  "rules.well.european":
    "Vous pouvez piocher librement, jusqu’à trois tuiles par tour à 5 points chacune, puis poser n’importe laquelle. Vous ne passez que si rien ne va et que vous ne pouvez plus piocher ; cela coûte 10 après trois tuiles piochées, rien sinon.",
  "rules.bonus.european":
    "Une tuile gagne au plus un bonus : 40 pour un pont, ou 50, 60 ou 70 pour un, deux ou trois hexagones fermés d’un coup.",
  "rules.round.european":
    "Qui pose sa dernière tuile marque 25 et la somme des autres mains. Si tous passent à la suite, pioche vide, la manche est bloquée : qui a la plus petite somme marque les autres mains, moins la sienne. À égalité, qui a le moins de tuiles l’emporte, puis le premier dans l’ordre à partir de l’ouvreur.",
  "rules.controls.title": "Jouer ici",
  "rules.controls":
    "Touchez une tuile puis une place marquée, ou faites-la glisser ; elle pivote toute seule. Au clavier, Tab mène au chevalet, les flèches parcourent les tuiles et les places, Entrée choisit et Échap repose la tuile. Sur la table, + et − zooment, et 0 montre tout.",
  "rules.trying":
    "En attendant, vous pouvez essayer une tuile sur la table. Personne d’autre ne la voit et, si elle convient à votre tour, un appui suffit à la poser.",
} satisfies Catalog<typeof en>;
