import type { Catalog } from "../../../../lib/i18n/translate";
import type en from "./en";

export default {
  "lay.title": "Poser une tuile",
  "lay.task":
    "Chaque tuile couvre trois cases et porte une de vos abeilles. Choisissez une tuile et la case de son abeille, tournez-la au besoin, puis Poser.",
  "lay.hint": "Vos tuiles sont les orange. N’importe quelle forme convient, n’importe où.",
  "lay.done":
    "Votre abeille est sur le plateau. Le but est que vos abeilles soient encore découvertes à la fin de la manche.",

  "lowest.title": "Le niveau le plus bas",
  "lowest.task":
    "Vous devez jouer au niveau le plus bas où tient une de vos tuiles. Il reste de la place sur le plateau même : posez-y une tuile.",
  "lowest.hint": "Cherchez trois cases vides qui se suivent, et la forme qui y tient.",
  "lowest.done": "Personne ne peut monter tant qu’une de ses tuiles tient plus bas.",

  "climb.title": "Monter",
  "climb.task":
    "Plus rien ne tient sur le plateau : le deuxième niveau commence. Posez une tuile à plat, sur au moins deux autres.",
  "climb.hint": "Elle ne peut ni surplomber la case vide, ni couvrir une seule tuile.",
  "climb.done": "Vous êtes au deuxième niveau. Le nombre sur une tuile donne sa hauteur.",

  "cover.title": "Couvrir",
  "cover.task":
    "Une abeille couverte ne grandit pas dans cette manche. L’adversaire est en bleu : couvrez deux de ses abeilles avec une seule tuile.",
  "cover.hint":
    "Un angle atteint les deux abeilles adverses près du centre. Mettez votre abeille sur l’une, puis pivotez ou retournez la tuile.",
  "cover.done":
    "Deux d’un coup. Elles n’avaient pas encore d’anneau : les couvrir n’a rien donné à l’adversaire.",

  "rings.title": "Les anneaux",
  "rings.task":
    "La manche finit quand personne ne peut poser, et chaque abeille découverte gagne alors un anneau. Posez la dernière tuile de cette manche.",
  "rings.hint": "Il n’y a de place que tout en haut de la pile.",
  "rings.done":
    "Quatre de vos abeilles gagnent un anneau. Chacun reprend ses tuiles pour la manche suivante, avec leurs anneaux.",

  "price.title": "Le prix à payer",
  "price.task":
    "Avec des anneaux, une abeille vaut des points, que son propriétaire marque si un adversaire la couvre. Couvrez tout de même l’abeille adverse à anneau.",
  "price.hint": "L’abeille à anneau est en bas à gauche. Mettez la vôtre dessus.",
  "price.done":
    "L’adversaire marque 1, mais cette abeille ne gagne pas d’anneau cette fois. Couvrir sa propre abeille ne rapporte rien.",

  "queen.title": "La reine mutante",
  "queen.task":
    "Un quatrième anneau fait une reine mutante, et finit la partie. Posez la dernière tuile de la manche de façon à en obtenir une.",
  "queen.hint":
    "Posez la tuile dont l’abeille a trois anneaux. Plus personne ne pourra la couvrir.",
  "queen.done":
    "Une reine ! Chacun ajoute la valeur de toutes ses abeilles : 22 pour vous et 8 pour l’adversaire. Vous gagnez.",

  end: "Une abeille vaut 0, 1, 3, 6 puis 10 points au fil de ses anneaux, et le plus haut total gagne. Ces valeurs sont les nôtres, et une partie ordinaire a un plateau plus grand.",
} satisfies Catalog<typeof en>;
