import type { Catalog } from "../../../../lib/i18n/translate";
import type en from "./en";

export default {
  "open.title": "L’ouverture",
  "open.task":
    "Le plus haut triple ouvre la manche, et vous l’avez. Choisissez 4‑4‑4 sur votre chevalet, puis le milieu de la table.",
  "open.hint": "Un triple porte trois fois le même nombre. 4‑4‑4 est votre dernière tuile.",
  "open.done":
    "Une tuile rapporte la somme de ses nombres, ici 12. Un triple d’ouverture en donne 10 de plus.",

  "match.title": "Assortir",
  "match.task":
    "Une tuile se pose le long d’une autre, avec les mêmes nombres là où les coins se touchent. Posez-en une qui va : elle tourne toute seule.",
  "match.hint": "Le 4‑4‑4 a deux côtés libres, et 3‑4‑4 va sur l’un comme sur l’autre.",
  "match.done":
    "Les deux coins concordent : 11 points. Même des coins qui ne se touchent que par la pointe doivent concorder.",

  "draw.title": "Piocher",
  "draw.task": "Avec ce chevalet, rien ne va. Piochez une tuile.",
  "draw.hint": "Appuyez sur le bouton de la pioche, près de votre chevalet.",
  "draw.done":
    "Chaque tuile piochée coûte 5 points. On pioche jusqu’à ce qu’une tuile aille, comme 3‑4‑4, puis on la pose.",

  "points.title": "Les points",
  "points.task": "Deux de vos tuiles vont maintenant. Posez celle qui rapporte le plus.",
  "points.hint": "Additionnez les nombres : 2‑3‑4 vaut plus que 1‑2‑4.",
  "points.done":
    "Cela fait 9 points. Les grosses tuiles rapportent plus, et il vaut mieux ne pas les garder.",

  "hexagon.title": "Un hexagone",
  "hexagon.task":
    "Six tuiles autour d’un point forment un hexagone. Il y en a déjà cinq : fermez-le.",
  "hexagon.hint": "Le creux en bas à droite demande les trois nombres de 1‑2‑4.",
  "hexagon.done":
    "Un hexagone rapporte 50 en plus des 7 de la tuile. Évitez de laisser un tel creux aux autres.",

  "bridge.title": "Un pont",
  "bridge.task": "Un pont touche par un côté, et aussi par le coin opposé. Construisez-en un.",
  "bridge.hint": "Posez 3‑3‑5 en bas, pour que sa pointe enjambe le vide.",
  "bridge.done": "La pointe concorde aussi : le pont rapporte 40 en plus des 11 de la tuile.",

  "two-sides.title": "Deux côtés à la fois",
  "two-sides.task":
    "Le long d’un pont, une tuile peut toucher par deux côtés sans fermer d’hexagone. Posez-en une là.",
  "two-sides.hint": "L’encoche en bas à gauche reçoit 3‑5‑5.",
  "two-sides.done":
    "Deux côtés à la fois rapportent 40 en plus des 13 de la tuile. Une tuile n’a jamais plus d’un bonus.",

  "out.title": "Finir la manche",
  "out.task": "Qui vide son chevalet en premier gagne la manche. Posez votre dernière tuile.",
  "out.hint": "Votre 1‑2‑2 va à droite.",
  "out.done": "Finir rapporte 25, plus tout ce qui reste sur les autres chevalets : ici, 7.",

  end: "Les manches se suivent jusqu’à ce que quelqu’un atteigne 400 points, et cette manche est la dernière. Si rien ne va et que la pioche est vide, vous passez et perdez 10.",
} satisfies Catalog<typeof en>;
