import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

const fr: Catalog<typeof en> = {
  "piece.wQ": "reine blanche",
  "piece.wA": "fourmi blanche",
  "piece.wG": "sauterelle blanche",
  "piece.wB": "scarabée blanc",
  "piece.wS": "araignée blanche",
  "piece.wM": "moustique blanc",
  "piece.wL": "coccinelle blanche",
  "piece.wP": "cloporte blanc",
  "piece.bQ": "reine noire",
  "piece.bA": "fourmi noire",
  "piece.bG": "sauterelle noire",
  "piece.bB": "scarabée noir",
  "piece.bS": "araignée noire",
  "piece.bM": "moustique noir",
  "piece.bL": "coccinelle noire",
  "piece.bP": "cloporte noir",

  "place.first": "au centre de la table",
  "place.onTop": "sur la pierre « {piece} »",
  "place.east": "à l’est de la pierre « {piece} »",
  "place.west": "à l’ouest de la pierre « {piece} »",
  "place.northEast": "au nord-est de la pierre « {piece} »",
  "place.southEast": "au sud-est de la pierre « {piece} »",
  "place.southWest": "au sud-ouest de la pierre « {piece} »",
  "place.northWest": "au nord-ouest de la pierre « {piece} »",

  "move.enter": "{piece} entre en jeu {place}",
  "move.walk": "{piece} va {place}",
  "move.throw": "{thrower} transporte la pierre « {piece} » {place}",
  "move.pass": "passe",

  "board.label": "La ruche. Les flèches vont de case en case, et Entrée choisit.",
  "board.fit": "Montrer toute la ruche",
  "hand.white": "Réserve des Blancs",
  "hand.black": "Réserve des Noirs",
  "hand.piece": "{piece}, {count} en réserve",
  "label.target": "Jouer : {move}",
  "label.premove": "Anticiper : {piece} {place}",
  "label.draws": "nulle par répétition",
  "label.movable": "peut être déplacée",
  "label.resting": "se repose ce tour-ci",
  "label.barred": "ne peut pas être posée maintenant",
  "label.pressure": "reine entourée sur {count} de ses 6 côtés",
  "stack.title": "La pile, de haut en bas",
  "ask.pick": "Choisissez une de vos pierres.",
  "ask.place": "Choisissez une place marquée.",
  "pass.why": "Vous n’avez aucun coup.",
  "pass.button": "Passer",
  "pass.label": "passe",
  "draw.warning": "Ce coup amène la même position pour la troisième fois : la partie sera nulle.",
  "draw.cancel": "Annuler",
  "draw.confirm": "Jouer et faire nulle",
  "options.position": "À partir d’une position",
  "options.base": "Jeu de base",
  "options.expansions": "Insectes en plus : {bugs}",
  "options.tournament": "Ouverture de tournoi",
  "options.noRepetition": "Pas de nulle par répétition",
  "result.surrounded": "La reine de {name} est encerclée",
  "result.both": "Les deux reines sont encerclées",

  "note.turns-uneven":
    "Aucune partie n’y mène : un camp sans reine a joué trop peu de tours. On peut quand même la jouer.",
  "note.rest-unthrown":
    "Le camp au trait n’a de pierre au repos que si elle vient d’être transportée, et rien ici n’a pu le faire.",
  "note.rest-idle": "Ici le repos n’ôte aucun coup, donc le HOP l’omet.",
  "note.surrounded": "{0} : la reine est encerclée",
  "note.repeated": "Cette position est apparue deux fois ; à la troisième, la partie est nulle",
  "note.repetition": "La même position est apparue trois fois",

  "refusal.bad-position": "« {0} » n’est pas du HOP, qui s’écrit comme base,QA-a,w.",
  "refusal.bad-set":
    "Le jeu de pierres « {0} » n’est pas un type de partie. Écrivez base, ultimate ou par exemple base+Mm.",
  "refusal.bad-side": "« {0} » n’indique pas qui a le trait. Écrivez w ou b.",
  "refusal.bad-topology": "Ce HOP est illisible à partir de « {0} ».",
  "refusal.bad-reference": "Le numéro de « {0} » ne désigne aucune pierre.",
  "refusal.empty-branch": "Une branche de ce HOP n’a aucune pierre.",
  "refusal.unbalanced-brackets": "Les parenthèses ne vont pas par paires.",
  "refusal.too-many-pieces": "Un insecte est en trop : {0} est le dernier.",
  "refusal.split-hive": "Toutes les pierres doivent former une seule ruche.",
  "refusal.not-a-climber": "Seul un scarabée ou un moustique peut être sur une autre pierre.",
  "refusal.climber-without-queen":
    "Une pierre ne peut pas avoir grimpé tant que sa reine est en main.",
  "refusal.queen-overdue": "Un camp qui a posé quatre pierres doit avoir sa reine parmi elles.",
  "refusal.lone-piece": "Après la première pierre, le trait est à l’autre camp.",
  "refusal.rest-covered": "Une pierre couverte ne peut pas avoir bougé en dernier.",
  "refusal.two-rests": "Une seule pierre peut avoir bougé en dernier.",
  "refusal.position-type": "La position est de type {0}, mais la partie de type {1}.",
  "refusal.ant-path":
    "La fourmi glisse autour de la ruche, et aucun passage vers cette case n’est assez large.",
  "refusal.bad-game-type":
    "« {0} » n’est pas un type de partie. Écrivez Base, ou Base+ suivi de M, L ou P.",
  "refusal.bad-move": "Ce coup n’existe pas dans ce jeu.",
  "refusal.bad-place": "« {0} » n’est pas une case.",
  "refusal.bad-state": "« {0} » n’est pas un état de partie.",
  "refusal.bad-turn": "« {0} » n’est pas un tour.",
  "refusal.cannot-climb": "Cette case est prise, et seul le scarabée s’arrête sur la ruche.",
  "refusal.cannot-pass": "Vous ne pouvez passer que si vous ne pouvez ni poser ni déplacer.",
  "refusal.covered": "Cette pierre est sous une autre et ne peut pas bouger.",
  "refusal.gate":
    "Le passage est trop étroit : une pierre ne se glisse pas entre deux pierres plus hautes.",
  "refusal.grasshopper-path":
    "La sauterelle saute en ligne droite par-dessus des pierres, jusqu’à la première case libre.",
  "refusal.ladybug-path": "La coccinelle fait deux pas sur la ruche, puis un pour descendre.",
  "refusal.loses-contact": "Une pierre qui glisse doit toucher la ruche tout du long.",
  "refusal.mosquito-path":
    "Le moustique se déplace comme un insecte qu’il touche, et aucun ne pourrait aller là.",
  "refusal.no-place": "Indiquez où va la pierre.",
  "refusal.not-in-game": "Cette pierre n’est pas utilisée dans cette partie.",
  "refusal.not-touching": "La pierre doit finir au contact de la ruche.",
  "refusal.not-your-piece": "Cette pierre n’est pas à vous.",
  "refusal.occupied": "Une nouvelle pierre se pose sur une case libre.",
  "refusal.one-hive": "La ruche serait coupée en deux : c’est cette pierre qui la relie.",
  "refusal.one-step": "La reine, le scarabée et le cloporte ne font qu’un pas.",
  "refusal.out-of-order": "Les exemplaires d’un insecte entrent dans l’ordre de leurs numéros.",
  "refusal.queen-due": "Votre reine doit être posée au plus tard à votre quatrième tour.",
  "refusal.queen-in-hand": "Vous ne pouvez rien déplacer avant d’avoir posé votre reine.",
  "refusal.queen-too-early": "L’ouverture de tournoi interdit la reine au premier tour.",
  "refusal.reference-not-placed":
    "Une pierre qui n’est pas sur la table ne peut pas désigner une case.",
  "refusal.resting":
    "Cette pierre se repose après le dernier coup : ce tour-ci, elle ne peut ni bouger ni être transportée.",
  "refusal.same-cell": "Une pierre déplacée doit finir sur une autre case.",
  "refusal.spider-path":
    "L’araignée glisse d’exactement trois pas autour de la ruche, sans revenir en arrière.",
  "refusal.throw-from-stack":
    "Seule une pierre isolée au sol, hors de toute pile, peut être transportée.",
  "refusal.throw-gate": "Une pierre transportée ne passe pas entre deux piles.",
  "refusal.throw-onto-piece": "Une pierre transportée doit arriver sur une case libre.",
  "refusal.throw-too-far": "Une pierre transportée se pose à côté de son porteur.",
  "refusal.thrower-resting": "Le porteur vient de bouger et ne peut rien transporter ce tour-ci.",
  "refusal.touches-opponent": "Une nouvelle pierre ne peut toucher que votre couleur.",
  "refusal.unreadable-move": "« {0} » n’est pas un coup.",
  "refusal.wrong-colour": "Vous ne pouvez poser que vos propres pierres.",

  "title.goal": "Le but",
  "rules.goal":
    "Encerclez la reine adverse sur ses six côtés, avec des pierres de n’importe quelle couleur. Il n’y a pas de plateau : les pierres forment la ruche. Les Blancs commencent. À votre tour, posez une nouvelle pierre ou déplacez-en une.",
  "figure.goal": "La reine noire a six voisines : les Blancs ont gagné.",
  "title.placing": "Poser une pierre",
  "rules.placing":
    "La première pierre se pose n’importe où, et la deuxième à côté. Ensuite, une nouvelle pierre doit toucher votre couleur, et pas l’autre. Votre reine doit être là à votre quatrième tour, et vous ne déplacez rien avant.",
  "rules.placing.tournament":
    "Avec l’ouverture de tournoi, elle ne peut pas être votre première pierre.",
  "figure.placing": "Les Blancs peuvent poser sur les points. Les croix touchent une pierre noire.",
  "title.oneHive": "Une seule ruche",
  "rules.oneHive":
    "La ruche reste toujours d’un seul tenant. Vous ne pouvez pas soulever une pierre si les autres formeraient deux groupes, même un instant.",
  "figure.oneHive": "Seule la fourmi blanche relie les deux moitiés : elle ne peut pas bouger.",
  "title.gates": "Passages étroits",
  "rules.gates":
    "Les pierres glissent. Aucune ne passe entre deux cases plus hautes à la fois que son départ et que son arrivée. Au sol, elle doit aussi toucher la ruche tout du long.",
  "figure.gates": "La fourmi ne peut pas se glisser au centre entre l’araignée et le scarabée.",
  "title.bugs": "Les insectes",
  "rules.bugs":
    "Chaque camp a une reine, trois fourmis, trois sauterelles, deux scarabées et deux araignées.",
  "rules.bugs.optional":
    "En créant la partie, vous pouvez ajouter un moustique, une coccinelle et un cloporte.",
  "rules.bugs.added": "À cette table, chacun a aussi : {bugs}.",
  "title.Q": "Reine abeille",
  "rules.Q": "Elle glisse d’un pas au sol.",
  "figure.Q": "La reine peut faire un pas à gauche ou à droite le long de la ruche.",
  "title.A": "Fourmi",
  "rules.A": "Elle glisse autour de la ruche aussi loin qu’elle veut.",
  "figure.A": "La fourmi atteint toutes les cases autour des deux autres pierres.",
  "title.G": "Sauterelle",
  "rules.G":
    "Elle saute en ligne droite par-dessus une ou plusieurs pierres, jusqu’à la première case libre. Les passages étroits ne l’arrêtent pas.",
  "figure.G": "La sauterelle peut sauter une pierre, ou une rangée de deux.",
  "title.B": "Scarabée",
  "rules.B":
    "Il fait un pas, et peut monter sur la ruche, la parcourir ou en descendre. Une pierre recouverte ne fait rien, et une pile a la couleur de la pierre du dessus.",
  "figure.B": "Le scarabée peut aller à gauche ou à droite, ou monter sur l’une des reines.",
  "title.S": "Araignée",
  "rules.S":
    "Elle glisse d’exactement trois pas, sans repasser par une case qu’elle vient de quitter.",
  "figure.S": "L’araignée fait trois pas d’un côté ou de l’autre de la ruche.",
  "title.M": "Moustique",
  "rules.M":
    "Il se déplace comme n’importe quel insecte qu’il touche, sauf un moustique. Sur la ruche, il se déplace comme un scarabée jusqu’à ce qu’il descende.",
  "figure.M":
    "Au contact d’un scarabée et d’une sauterelle, le moustique peut faire un pas, monter ou sauter.",
  "title.L": "Coccinelle",
  "rules.L": "Elle fait deux pas sur la ruche, puis un pour descendre.",
  "figure.L":
    "La coccinelle passe sur la fourmi et la reine blanche, puis descend à côté de cette reine.",
  "title.P": "Cloporte",
  "rules.P": "Il glisse d’un pas comme la reine, ou reste en place et transporte une voisine.",
  "figure.P": "Le cloporte peut faire un pas à gauche ou à droite le long de la ruche.",
  "title.throwing": "Transporter",
  "rules.throwing":
    "Le cloporte fait passer par-dessus lui une pierre voisine, de n’importe quelle couleur, et la dépose sur une case libre à côté de lui. Elle doit être au sol, hors de toute pile, ne pas être le seul lien de la ruche et ne pas passer entre deux piles. Un moustique au sol à côté d’un cloporte peut en faire autant. Une pierre posée, déplacée ou transportée au tour précédent ne peut ni bouger, ni transporter, ni être transportée à celui-ci.",
  "figure.throwing":
    "Le cloporte blanc peut déposer la fourmi noire sur toute case libre à côté de lui.",
  "title.draws": "Passer et faire nulle",
  "rules.draws":
    "Si vous ne pouvez ni poser ni déplacer, vous passez. La partie est nulle si un coup encercle les deux reines, si les joueurs en conviennent, ou si une position revient pour la troisième fois avec le même camp au trait.",
  "rules.draws.optional": "Cette dernière règle peut être désactivée.",
  "rules.draws.noRepetition":
    "Si vous ne pouvez ni poser ni déplacer, vous passez. La partie est nulle si un coup encercle les deux reines, ou si les joueurs en conviennent. À cette table, une position peut revenir sans limite.",
  "title.controls": "Jouer ici",
  "rules.pointer":
    "Touchez une pierre puis une case marquée, ou faites-la glisser jusque-là. Les pierres cerclées peuvent bouger. Pour un transport, choisissez la pierre à transporter. Touchez une pile pour voir ce qu’elle contient. Faites glisser la table pour la déplacer, et pincez ou tournez la molette pour zoomer.",
  "rules.premove":
    "Pendant le tour adverse, vous pouvez choisir un coup de la même façon. Ce coup anticipé est joué dès votre tour, s’il est alors permis.",
  "rules.keyboard":
    "Au clavier, Tab passe des réserves à la ruche, les flèches vont de case en case, Entrée choisit et Échap relâche. Les touches + et − zooment, et 0 montre toute la ruche.",
};

export default fr;
