import type { Catalog } from "../../../../lib/i18n/translate";
import type en from "./en";

export default {
  "place.title": "Poser une pierre",
  "place.task":
    "Vous avez les Blancs, et les pierres forment elles-mêmes le plateau. Choisissez une pierre de votre main, puis une place marquée.",
  "place.hint":
    "Prenez une pierre blanche qui n’est pas sur la table. Elle doit toucher votre couleur, et pas l’autre.",
  "place.done":
    "Bien posée. Sauf la première de chaque camp, une nouvelle pierre ne touche que sa couleur.",

  "fourth-turn.title": "Le quatrième tour",
  "fourth-turn.task":
    "Qui voit sa reine encerclée perd, mais elle doit entrer au plus tard au quatrième tour. C’est le vôtre : posez-la.",
  "fourth-turn.hint": "La reine est l’abeille, la première pierre de votre main.",
  "fourth-turn.done":
    "Elle est en jeu. Désormais, à chaque tour, vous posez une pierre ou vous en déplacez une.",

  "queen.title": "La reine abeille",
  "queen.task":
    "Chaque insecte a sa façon de bouger, et la reine ne glisse que d’un pas. Déplacez votre reine.",
  "queen.hint": "Choisissez l’abeille blanche sur la table, puis une place à côté d’elle.",
  "queen.done": "Un pas à la fois. Elle est lente : déplacez-la avant qu’elle soit coincée.",

  "one-hive.title": "Une seule ruche",
  "one-hive.task":
    "La ruche doit toujours rester d’un seul tenant. Essayez de déplacer votre fourmi, et voyez ce qu’en disent les règles.",
  "one-hive.hint": "Choisissez la fourmi blanche, entre votre reine et l’araignée noire.",
  "one-hive.done": "Elle est clouée, et vous pouvez clouer de même les pierres adverses.",

  "ant.title": "La fourmi",
  "ant.task":
    "La fourmi glisse autour de la ruche aussi loin qu’elle veut. Amenez la vôtre contre la reine noire.",
  "ant.hint": "Choisissez la fourmi blanche, puis une place vide qui touche l’abeille noire.",
  "ant.done": "Trois de ses six côtés sont pris. Les pierres des deux couleurs comptent.",

  "spider.title": "L’araignée",
  "spider.task":
    "L’araignée glisse d’exactement trois pas, sans revenir en arrière. Amenez la vôtre contre la reine noire.",
  "spider.hint": "Faites descendre l’araignée blanche par la gauche de la ruche.",
  "spider.done": "Trois pas, tout juste. Posez une araignée à cette distance de sa cible.",

  "grasshopper.title": "La sauterelle",
  "grasshopper.task":
    "La sauterelle saute en ligne droite par-dessus les pierres, jusqu’à la première place vide. Posez la vôtre contre la reine noire.",
  "grasshopper.hint": "Sautez vers la droite, par-dessus les deux araignées.",
  "grasshopper.done":
    "Elle a franchi toute la rangée. Elle saute au moins une pierre, et jamais un vide.",

  "beetle.title": "Le scarabée",
  "beetle.task":
    "Le scarabée fait un pas, et peut monter sur la ruche. Grimpez sur la reine noire.",
  "beetle.hint": "Choisissez le scarabée blanc, puis l’abeille noire à côté de lui.",
  "beetle.done":
    "Une pierre couverte ne bouge plus. La pile compte comme blanche : vous pouvez poser des pierres à côté.",

  "slide.title": "La liberté de glisser",
  "slide.task":
    "Une pierre qui glisse ne passe pas par un passage étroit. Bouchez le trou près de la reine noire ; essayez d’abord la fourmi, si vous voulez.",
  "slide.hint":
    "La fourmi ne passe pas entre votre reine et le scarabée noir. La sauterelle peut y sauter.",
  "slide.done": "En sautant ou en grimpant, on atteint les places où l’on ne peut pas glisser.",

  "win.title": "Gagner",
  "win.task": "La reine noire n’a plus qu’un côté libre. Encerclez-la, et gagnez.",
  "win.hint":
    "Votre fourmi doit rester où elle est. La sauterelle a une ligne droite jusqu’à la dernière place.",
  "win.done": "Les six côtés sont pris : vous gagnez. Ses propres pierres ont aidé à l’enfermer.",

  "mosquito.title": "Le moustique",
  "mosquito.task":
    "Le moustique, l’un des trois insectes en option, bouge comme tout insecte qu’il touche. Amenez le vôtre contre la reine noire.",
  "mosquito.hint": "Il touche votre sauterelle : il peut donc sauter vers la droite.",
  "mosquito.done":
    "Il a emprunté le saut de la sauterelle. Au prochain tour, il imitera ses nouveaux voisins.",

  "ladybug.title": "La coccinelle",
  "ladybug.task":
    "La coccinelle fait deux pas sur la ruche, puis un pour descendre. Amenez la vôtre contre la reine noire.",
  "ladybug.hint": "Passez sur les deux araignées, et descendez à côté de l’abeille noire.",
  "ladybug.done":
    "Elle monte, avance et descend. Elle entre dans les trous, mais ne reste jamais en haut.",

  "pillbug.title": "Le cloporte",
  "pillbug.task":
    "Le cloporte marche comme la reine, ou transporte un voisin sur une place vide près de lui. Éloignez la fourmi noire de votre reine.",
  "pillbug.hint": "Choisissez la fourmi noire elle-même, puis une place sous le cloporte.",
  "pillbug.done":
    "Votre reine respire. Le cloporte reste en place, et la pierre qu’il transporte doit être seule et pouvoir partir sans couper la ruche.",

  "resting.title": "La pierre au repos",
  "resting.task":
    "Cette fois, la fourmi noire vient d’arriver près de votre cloporte. Essayez de la transporter, et voyez ce que disent les règles.",
  "resting.hint": "Choisissez la fourmi noire, marquée d’un z.",
  "resting.done":
    "Une pierre que vous transportez se repose aussi : son joueur ne peut pas la ramener aussitôt.",

  "rescue.title": "Un sauvetage",
  "rescue.task":
    "Votre reine n’a qu’un côté libre, trop étroit pour y glisser. Le cloporte transporte aussi vos pierres : sortez-la de là.",
  "rescue.hint": "Choisissez l’abeille blanche, puis une place sous le cloporte.",
  "rescue.done":
    "La voilà sortie. C’est pourquoi on pose d’ordinaire le cloporte près de sa reine.",

  "throw-to-win.title": "Gagner par un transport",
  "throw-to-win.task":
    "Aucune de vos pierres n’atteint seule le dernier côté libre de la reine noire. Gagnez quand même.",
  "throw-to-win.hint":
    "Votre cloporte touche cette place. Choisissez votre sauterelle, et faites-la transporter là.",
  "throw-to-win.done":
    "Le transport ferme le cercle. Un moustique qui touche un cloporte, de l’une ou l’autre couleur, transporte de la même façon.",

  end: "Posez ou déplacez, gardez la ruche entière, et encerclez la reine adverse en premier. Le moustique, la coccinelle et le cloporte s’ajoutent en préparant la partie.",
} satisfies Catalog<typeof en>;
