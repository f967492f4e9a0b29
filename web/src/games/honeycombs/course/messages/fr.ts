import type { Catalog } from "../../../../lib/i18n/translate";
import type en from "./en";

export default {
  "match.title": "Les paires",
  "match.task":
    "Les côtés qui se touchent doivent porter le même symbole. Choisissez une tuile et une place marquée, puis Poser si elle attend.",
  "match.hint":
    "Chacune de vos trois tuiles convient. Elles tournent toutes seules pour s’ajuster.",
  "match.done": "Une paire vaut 1 point. Après chaque tuile, vous en piochez une autre.",

  "two-sides.title": "Deux à la fois",
  "two-sides.task":
    "Chaque côté qui touche rapporte : les recoins valent donc plus. Faites deux paires avec une seule tuile.",
  "two-sides.hint": "Choisissez vos tuiles une à une, et cherchez une place marquée +2.",
  "two-sides.done":
    "Deux paires, 2 points. Tous les côtés qui touchent doivent concorder : un recoin est plus dur à remplir.",

  "bee.title": "Les abeilles jokers",
  "bee.task":
    "Un côté avec une abeille va avec tout symbole. Servez-vous de la vôtre pour faire deux paires.",
  "bee.hint": "La tuile à l’abeille va dans le recoin en bas à droite.",
  "bee.done":
    "L’abeille a remplacé une fleur : 2 points en tout. Une abeille sur la table accepte aussi tout symbole.",

  "core.title": "Un cœur",
  "core.task":
    "Une tuile appariée sur ses six côtés est un cœur. Il ne manque qu’une voisine à l’une d’elles : complétez-la.",
  "core.hint": "Une de vos tuiles va dans le creux de gauche.",
  "core.done": "Un cœur rapporte 5 à qui le complète. Avec 3 paires, cela fait 8.",

  "double.title": "Le pouvoir double",
  "double.task":
    "Certaines tuiles ont un pouvoir au centre, et celle-ci double tout ce qu’elle marque. Posez-la là où elle rapporte le plus.",
  "double.hint": "La tuile marquée en son centre fait deux paires en haut.",
  "double.done": "Ses 2 paires comptent double : 4 points. Un cœur serait doublé aussi.",

  "wild.title": "Le pouvoir joker",
  "wild.task":
    "Ce pouvoir rend joker un côté de sa tuile, celui que vous choisissez. Servez-vous-en pour faire deux paires.",
  "wild.hint":
    "Mettez la tuile marquée dans un recoin, choisissez le côté qui ne va pas, puis Poser.",
  "wild.done":
    "Le côté joker l’a fait entrer : 2 points. Il reste joker jusqu’à la fin de la partie.",

  "extra.title": "Le pouvoir bonus",
  "extra.task":
    "Vous venez de jouer, mais une tuile bonus peut suivre aussitôt. Appuyez sur Bonus, et posez-la.",
  "extra.hint": "Appuyez sur Bonus, choisissez une place marquée, puis Poser si la tuile attend.",
  "extra.done":
    "Deux tuiles en un tour, et 1 point de plus. En partie, appuyez avant que le joueur suivant ne pose.",

  "steal.title": "Le pouvoir de vol",
  "steal.task":
    "C’est à votre adversaire, mais une tuile de vol lui prend son tour. Appuyez sur Voler, et posez-la.",
  "steal.hint": "Appuyez sur Voler, choisissez une place marquée, puis Poser si la tuile attend.",
  "steal.done":
    "Vous marquez 1, et l’adversaire perd ce tour. En partie, une courte pause après chaque tuile laisse le temps d’appuyer.",

  "last-tile.title": "La dernière tuile",
  "last-tile.task":
    "Une fois le sac vide, on continue sans piocher. Vous tenez la toute dernière tuile : posez-la.",
  "last-tile.hint": "Choisissez votre tuile et une place marquée, puis Poser si la tuile attend.",
  "last-tile.done":
    "Ainsi finit Le grand rayon, et le meilleur score gagne. Il finit aussi quand tous ceux qui ont une tuile ont dû passer, faute de place.",

  "single.title": "Les paires isolées",
  "single.task":
    "Dans la course, chacun bâtit son rayon, où une seule tuile peut tenir par une paire isolée. Il y en a deux : corrigez cela avec votre dernière tuile.",
  "single.hint": "Posez-la à gauche, contre la tuile qui dépasse et contre sa voisine.",
  "single.done": "Il ne reste qu’une paire isolée : toutes les tuiles comptent.",

  "call.title": "Finir la course",
  "call.task":
    "La course n’a ni tours ni pouvoirs, et votre rayon est prêt le premier. Appuyez sur « Honeycombs ! » pour finir la manche.",
  "call.hint": "Laissez les tuiles comme elles sont, et appuyez sur le bouton jaune.",
  "call.done":
    "Vous marquez 24 pour les paires et 10 pour les cœurs. Les autres perdent un point par tuile hors de leur rayon.",

  "puzzle-lift.title": "Le casse-tête",
  "puzzle-lift.task":
    "Dans le casse-tête, toutes les tuiles sont visibles, et vous les posez et reprenez à votre gré. La tuile pâle ne correspond pas et ne rapporte rien : reprenez-la.",
  "puzzle-lift.hint":
    "Choisissez la tuile pâle à droite, et appuyez sur le bouton à la flèche vers le haut.",
  "puzzle-lift.done": "Elle est de nouveau libre. Ici, les tuiles qui restent ne coûtent rien.",

  "puzzle-core.title": "Trouver une tuile",
  "puzzle-core.task":
    "Choisissez d’abord une place vide : les tuiles qui y vont passent devant. Comblez le creux à droite pour faire un cœur.",
  "puzzle-core.hint":
    "Choisissez la place à droite de la tuile centrale, puis la première tuile libre.",
  "puzzle-core.done":
    "Cela fait 3 pour les paires et 5 pour le cœur. Plus un rayon est rond, plus il a de cœurs.",

  "puzzle-done.title": "Finir le casse-tête",
  "puzzle-done.task":
    "Le casse-tête n’a pas de pendule : vous vous arrêtez quand votre rayon vous plaît. Appuyez sur Terminé.",
  "puzzle-done.hint":
    "Laissez les tuiles comme elles sont, et appuyez sur le bouton en bas à droite.",
  "puzzle-done.done":
    "Les points du rayon sont votre score. Entre amis, on partage le rayon et le score, et tout finit quand chacun a appuyé sur Terminé depuis le dernier changement.",

  end: "Le grand rayon est le jeu à tours et à pouvoirs, et Abeille ouvrière est la course. Dans le casse-tête, vous bâtissez le meilleur rayon possible avec les 52 tuiles, en solo ou à plusieurs.",
} satisfies Catalog<typeof en>;
