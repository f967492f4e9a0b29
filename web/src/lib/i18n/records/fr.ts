import type { Catalog } from "../translate";
import type english from "./en";

export default {
  more: "Afficher la suite",
  atLine: "ligne {line}",
  atPly: "coup {ply}",
  plies: { one: "{count} coup", other: "{count} coups" },
  unfinished: "Inachevée",
  finished: "Terminée",

  "refusal.no-game": "Ce fichier ne contient aucune partie.",
  "refusal.not-a-record": "« {0} » ne fait pas partie d’un fichier PGN, SGF ou GameString.",
  "refusal.unknown-game": "Aucun jeu ne s’appelle « {0} ».",
  "refusal.bad-tag": '« {0} » n’est pas un en-tête complet. Écrivez [Clé "valeur"].',
  "refusal.too-many-tags": "Une partie a au plus {0} en-têtes.",
  "refusal.unread-result": "« {0} » ne se lit pas comme un résultat, et reste tel quel.",
  "refusal.result-differs":
    "Le résultat de cette ligne diffère de celui que donne le reste de la partie.",
  "refusal.result-without-reason":
    "Les coups s’arrêtent avant la fin : le résultat ne compte qu’avec une balise Termination.",
  "refusal.plies-in-comment":
    "Ce commentaire contient des coups numérotés : il lui manque peut-être son accolade fermante.",
  "refusal.unconfirmed-move": "« {0} » n’est pas suivi de Done, et n’a donc pas été joué.",
  "refusal.stray-action": "« {0} » n’est pas écrit comme une action. Écrivez P0[1 Done].",
  "refusal.misspelt-action": "« {0} » n’est pas une action. C’est peut-être une faute pour {1}.",
  "refusal.open-comment": "L’accolade { de ce commentaire n’est jamais fermée.",
  "refusal.open-variation": "La parenthèse ( de cette variante n’est jamais fermée.",
  "refusal.stray-bracket": "Cette parenthèse ) ne ferme aucune variante.",
  "refusal.early-variation": "Une variante doit suivre le coup qu’elle remplace.",
  "refusal.too-deep": "Les variantes s’imbriquent sur {0} niveaux au plus.",
  "refusal.too-many-variations": "Une partie a au plus {0} variantes.",
  "refusal.cut-short": "La partie s’arrête avant sa ) finale : le fichier est peut-être tronqué.",
  "refusal.not-hive": "GM[{0}] est un autre jeu. Hive est GM[27].",
  "refusal.unknown-variant": "« {0} » n’est pas une version de Hive que nous connaissons.",
  "refusal.hive-ultimate":
    "hive-ultimate est une mise en place libre, qui ne peut pas être rejouée.",
  "refusal.no-position-text": "Ce jeu n’a pas de notation pour une position.",
  "refusal.starts-from-position":
    "Une partie issue d’une position ne peut pas s’écrire en GameString.",
  "refusal.unknown-format": "« {0} » n’est pas un format de parties.",
  "refusal.hive-only": "Seul Hive peut s’écrire en GameString.",
  "refusal.edited-position":
    "La position a été modifiée à la main : ce n’est plus une partie jouée.",
  "refusal.unreadable-action":
    "« {0} » demande une pièce, une colonne et une rangée, comme wS1 M 12.",
  "refusal.unknown-action": "« {0} » déplace une pièce, mais cette action nous est inconnue.",
  "refusal.unsupported-undo":
    "Ce fichier annule un coup confirmé par Undo, ce qui ne peut pas être lu.",
} satisfies Catalog<typeof english>;
