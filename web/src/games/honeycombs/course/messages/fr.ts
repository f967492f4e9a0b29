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

  end: "Le grand rayon est le jeu à tours et à pouvoirs, et Abeille ouvrière est la course. Dans le casse-tête, vous bâtissez le meilleur rayon possible avec les 52 tuiles, en solo ou à plusieurs.",
} satisfies Catalog<typeof en>;
