import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

const fr: Catalog<typeof en> = {
  "word.flower": "fleur",
  "word.honey jar": "pot de miel",
  "word.hive": "ruche",
  "word.dipper": "cuillère à miel",
  "word.bear": "ours",
  "word.bee": "abeille joker",
  "power.double": "pouvoir double",
  "power.steal": "pouvoir de vol",
  "power.extra": "pouvoir bonus",
  "power.wild": "pouvoir joker",
  "side.0": "en haut à droite",
  "side.1": "à droite",
  "side.2": "en bas à droite",
  "side.3": "en bas à gauche",
  "side.4": "à gauche",
  "side.5": "en haut à gauche",

  comb: "Le rayon. Les côtés se lisent dans le sens horaire, en partant d’en haut à droite.",
  fit: "Voir tout le rayon",
  hand: { one: "{count} tuile à poser", other: "{count} tuiles à poser" },
  held: { one: "{count} tuile", other: "{count} tuiles" },
  bag: "Sac : {count}",
  seconds: "{count} s",
  points: { one: "{score} point", other: "{score} points" },
  matches: { one: "{count} paire", other: "{count} paires" },
  cores: { one: "{count} cœur", other: "{count} cœurs" },
  unused: { one: "{count} inutilisée", other: "{count} inutilisées" },
  turn: "Tourner la tuile",
  lift: "Reprendre la tuile",
  lay: "Poser",
  cancel: "Annuler",
  steal: "Voler",
  extra: "Bonus",
  release: "Renoncer",
  "tile.at": "Tuile en {cell} : {tile}",
  "tile.core": "un cœur",
  "tile.mismatch": "discordance {side}",
  "tile.single": "paire isolée {side}",
  "tile.dropped": "ne compte pas",
  "tile.idle": "ne convient pas",
  "tile.hinted": "conseillée",
  "tile.drawn": "tout juste piochée",
  "place.empty": "Case vide {cell} ; voisines : {count}",
  "place.fits": "Convient en {cell} ; paires : {count}",
  "place.trial": "Poser en {cell} : {tile}",
  "wild.side": "Changer en joker : {symbol}, {side}",
  "advice.tile": "Choisissez une tuile.",
  "advice.place": "Choisissez une case marquée.",
  "advice.trial": "Tournez-la au besoin, puis posez-la.",
  "advice.wild": "Choisissez le côté qui devient joker.",
  "advice.pass": "Rien ne convient : il faut passer.",
  "advice.stuck": "Aucune tuile ne convient. Tournez, déplacez ou reprenez une tuile du rayon.",
  "advice.lift": "Reprenez la tuile indiquée.",
  "advice.pause": "Un instant pour les vols et les bonus…",
  "advice.claimed": "{name} prend la main !",
  "race.round": "Manche {round} sur {rounds}",
  "race.go": "Partez !",
  "race.faceDown": "Tuiles face cachée : {count}",
  "race.rival": "{name} : {laid} sur {share} posées",
  "race.called": "{name} a crié « Honeycombs ! »",
  "race.timeUp": "Le temps est écoulé",
  "puzzle.score": "{score} sur {perfect}",
  "puzzle.best": "Mon record : {best}",
  "puzzle.done": "Terminé : {names}",
  "options.ourTiles": "Tuiles de Waggle",
  "options.ownTiles": "Tuiles d’un fichier",
  "options.rounds": { one: "{count} manche", other: "{count} manches" },
  "options.minutes": "{minutes} min par manche",
  "result.laid": "Toutes les tuiles sont posées, et les points décident",
  "result.passed": "Personne ne peut poser, et les points décident",
  "result.race": {
    one: "Les points de {count} manche décident",
    other: "Les totaux de {count} manches décident",
  },
  "result.short": "Un rayon parfait vaut {perfect}",
  "result.perfect": "Un rayon parfait",

  "move.lay": "Tuile {cell}",
  "move.lift": "Reprise {cell}",
  "move.pass": "Passer",
  "move.call": "Honeycombs !",
  "move.done": "Terminé",
  "move.stop": "Temps écoulé",
  "said.lay": "pose une tuile en {cell} : {tile}",
  "said.lift": "reprend la tuile en {cell}",
  "said.pass": "passe",
  "said.call": "crie Honeycombs !",
  "said.done": "a terminé",
  "said.stop": "le temps est écoulé",

  "note.matches": { by: "0", one: "{0} paire", other: "{0} paires" },
  "note.cores": { by: "0", one: "{0} cœur", other: "{0} cœurs" },
  "note.unused": { by: "0", one: "{0} tuile inutilisée", other: "{0} tuiles inutilisées" },
  "note.double": "double",
  "note.extra": "{0} pose une tuile bonus",
  "note.steal": "{0} vole son tour à {1}",
  "note.round-over": "La manche {0} est terminée",

  "refusal.already-done": "Vous l’avez déjà dit. La partie finit quand tout le monde l’a dit.",
  "refusal.already-laid": "Cette tuile est déjà sur la table.",
  "refusal.bad-move": "Ce coup n’existe pas dans ce jeu.",
  "refusal.bad-power": "« {0} » n’est pas un pouvoir. Ce sont double, steal, extra et wild.",
  "refusal.bad-tile":
    "« {0} » n’est pas une tuile. Écrivez ses six côtés avec les lettres f j h d b w.",
  "refusal.bad-wild-side": "Le côté joker est un nombre de 1 à 6.",
  "refusal.cannot-pass": "Une de vos tuiles convient : vous ne pouvez pas passer.",
  "refusal.clock-only": "Seule l’horloge peut arrêter une manche.",
  "refusal.comb-mismatch":
    "Tous les côtés en contact doivent concorder. Corrigez ceux marqués d’une croix.",
  "refusal.comb-split":
    "Votre rayon doit être d’un seul tenant. Les tuiles pâles en sont séparées.",
  "refusal.duplicate-tile": "{0} est la même tuile que {1}, or les 52 doivent être différentes.",
  "refusal.extra-not-now":
    "Une tuile bonus se pose juste après celle de votre tour, une fois par tour.",
  "refusal.needs-steal": "C’est à {0} de jouer, et seule une tuile de vol peut prendre son tour.",
  "refusal.no-powers": "Les pouvoirs ne valent que dans Le grand rayon.",
  "refusal.no-such-tile":
    "Aucune tuile de ce jeu ne se lit {0}. Les tuiles pivotent, mais ne se retournent pas.",
  "refusal.not-in-hand": "Vous n’avez pas cette tuile.",
  "refusal.not-touching": "La tuile doit toucher le rayon.",
  "refusal.not-wild": "Seule une tuile au pouvoir joker peut changer un côté en joker.",
  "refusal.not-your-turn": "C’est à {0} de jouer.",
  "refusal.nothing-to-lift": "Il n’y a pas de tuile à reprendre ici.",
  "refusal.occupied": "Il y a déjà une tuile ici.",
  "refusal.other-version": "« {0} » appartient à une autre façon de jouer à Honeycombs.",
  "refusal.side-mismatch":
    "Tous les côtés en contact doivent concorder, or on aurait {0} contre {2}.",
  "refusal.single-matches": "Un rayon n’admet qu’une paire isolée, et le vôtre en a {0}.",
  "refusal.tile-moved": "Cette tuile n’est plus là.",
  "refusal.tiles-left": "Posez toutes vos tuiles avant de crier : il en reste {0}.",
  "refusal.too-far": "Une tuile doit rester à {0} cases du centre au plus.",
  "refusal.too-few-tiles": "Un jeu compte 52 tuiles, et celui-ci en a {0}.",
  "refusal.too-many-tiles": "Un jeu compte 52 tuiles, et celui-ci en a davantage.",
  "refusal.unreadable-draw": "« {0} » n’est pas un tirage du sac.",
  "refusal.unreadable-lift": "« {0} » ne désigne aucune case.",
  "refusal.unreadable-move": "« {0} » n’est pas un coup.",
  "refusal.wild-side-needed": "Choisissez le côté de cette tuile qui devient joker.",

  "rules.house": "Règle maison",
  "rules.tiles.title": "Tuiles et points",
  "rules.tiles":
    "Il y a 52 tuiles hexagonales, avec un symbole sur chaque côté. Elles pivotent, mais ne se retournent pas. Deux personnes peuvent partager une place en équipe.",
  "rules.tiles.house":
    "Les faces de l’éditeur ne sont pas publiques : ces tuiles sont donc les nôtres. Vous pouvez charger celles de votre boîte en préparant la partie.",
  "rules.tiles.own":
    "Cette table joue avec les tuiles d’un fichier. Les dessins montrent celles de Waggle.",
  "rules.points":
    "Deux côtés en contact forment une paire si leurs symboles sont identiques, ou si l’un est une abeille joker. Une paire vaut 1 point. Une tuile appariée sur ses six côtés est un cœur, qui en vaut 5 de plus.",
  "rules.matches.caption": "Trois tuiles qui se touchent toutes forment trois paires : 3 points.",
  "rules.core.caption": "La tuile étoilée est un cœur. Avec 12 paires, ce rayon vaut 17 points.",
  "rules.play.title": "Déroulement",
  "rules.turns.aim":
    "Deux à quatre joueurs bâtissent un même rayon, à tour de rôle. Le meilleur score gagne.",
  "rules.turns.deal":
    "Une tuile amorce le rayon, et son pouvoir est ignoré. Chacun pioche trois tuiles.",
  "rules.turns.deal.house": "Les autres ne voient pas vos tuiles.",
  "rules.turns.turn":
    "À votre tour, posez une tuile contre le rayon de sorte que tous les côtés en contact concordent. Marquez ses paires et chaque cœur qu’elle achève, puis piochez. Si rien ne convient, passez.",
  "rules.turns.end": "La partie finit quand toutes les tuiles sont posées.",
  "rules.turns.end.house":
    "Elle finit aussi quand tous ceux qui ont une tuile ont passé depuis la dernière pose. Les ex æquo partagent la victoire.",
  "rules.powers.title": "Pouvoirs",
  "rules.double": "Double : tout ce que rapporte la tuile compte deux fois, cœurs compris.",
  "rules.wild": "Joker : en la posant, choisissez un de ses côtés. Il reste joker jusqu’à la fin.",
  "rules.steal":
    "Vol : posez-la avant qu’un autre ne joue. Il perd son tour, et le jeu reprend après lui.",
  "rules.extra":
    "Bonus : posez-la juste après la tuile de votre tour, même si vous venez de la piocher.",
  "rules.extra.house": "Une par tour, et aucune après un vol.",
  "rules.turns.ordinary": "À votre propre tour, une tuile de vol ou bonus est une tuile ordinaire.",
  "rules.turns.pause":
    "Après chaque tuile, le joueur suivant doit attendre un instant. Tant qu’il n’a pas posé, vous pouvez appuyer sur Voler ou Bonus au lieu de crier ; vous avez alors peu de temps pour poser votre tuile.",
  "rules.race.aim":
    "Deux à quatre joueurs font la course, tous en même temps, pour assembler chacun ses tuiles en un rayon.",
  "rules.race.deal":
    "À deux, trois ou quatre, chacun reçoit 26, 17 ou 13 tuiles, face cachée. À « Partez ! », elles se retournent. Posez, déplacez et reprenez vos tuiles à votre guise. Les pouvoirs ne comptent pas.",
  "rules.race.call":
    "Appuyez sur « Honeycombs ! » pour finir la manche dès que toutes vos tuiles sont d’un seul tenant, que tous les côtés en contact concordent et que vous avez au plus une paire isolée. En cas d’erreur, la manche continue.",
  "rules.race.call.house": "Une manche finit aussi au bout du temps imparti : {minutes} min.",
  "rules.race.single":
    "Une paire isolée relie deux tuiles sans voisine commune. Un rayon n’en admet qu’une.",
  "rules.race.single.house": "Nous comptons ces contacts, et non les tuiles qui les portent.",
  "rules.single.caption":
    "Chaque 1 marque une paire isolée. Deux, c’est trop : la tuile pâle ne compte pas.",
  "rules.race.end":
    "Chacun marque les paires et les cœurs de son rayon vérifié, moins 1 par tuile restée en dehors. Après la manche {rounds}, la dernière, le meilleur total est la Reine des abeilles. Les ex æquo partagent le titre.",
  "rules.race.optional": "Vous pouvez choisir d’autres nombres de manches et de minutes.",
  "rules.tidy.title": "Vérification",
  "rules.tidy":
    "Les tuiles qui enfreignent une règle ou sont séparées du rayon ne comptent pas. Le plateau les montre pâles.",
  "rules.tidy.house":
    "Seul le plus grand groupe reste ; à égalité, celui de la tuile la plus ancienne. On ôte ensuite la tuile fautive dont le retrait laisse le meilleur groupe, les discordances d’abord ; à égalité, la dernière posée. On recommence jusqu’à ce que plus rien ne parte.",
  "rules.mismatch.caption":
    "La croix marque une fleur contre une ruche. La tuile pâle s’en va, et sa bonne paire avec elle.",
  "rules.puzzle.aim":
    "En solo ou jusqu’à quatre, bâtissez le meilleur rayon possible. Un rayon parfait vaut 281.",
  "rules.puzzle.play":
    "Les 52 tuiles sont face visible et à tout le monde. Chacun peut en poser, déplacer ou reprendre à tout moment. Vous partagez les paires et les cœurs du rayon vérifié. Les tuiles inutilisées ne coûtent rien, et les pouvoirs ne comptent pas.",
  "rules.puzzle.end":
    "La partie finit quand chacun a appuyé sur Terminé depuis le dernier changement du rayon.",
  "rules.puzzle.end.house": "Vous pouvez vous arrêter avant d’avoir tout posé.",
  "rules.controls.title": "À l’écran",
  "rules.controls":
    "Touchez une tuile puis une case, ou faites-la glisser. Les cases où elle convient indiquent combien de paires elle formerait, et elle pivote d’elle-même.",
  "rules.controls.turns":
    "Si elle convient de plusieurs façons, elle attend que vous la tourniez. Touchez-la de nouveau, ou appuyez sur Poser.",
  "rules.trying":
    "En attendant, vous pouvez essayer une tuile sur la table. Personne d’autre ne la voit et, si elle convient à votre tour, un appui suffit à la poser.",
  "rules.controls.building":
    "Ou touchez d’abord une case vide, pour voir quelles tuiles y conviennent. Touchez une tuile posée pour la déplacer, la tourner ou la reprendre ; la touche Suppr la reprend aussi.",
  "rules.keys":
    "Au clavier, Tab passe du rayon à vos tuiles, et les flèches s’y déplacent. Entrée choisit, R tourne la tuile et Échap la relâche. + et − zooment, et 0 montre tout le rayon.",
};

export default fr;
