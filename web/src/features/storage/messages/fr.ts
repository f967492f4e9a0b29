import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

export default {
  backup: "Sauvegarde",
  contents:
    "Un seul fichier contient tout ce que garde ce navigateur : parties, analyses, collections, réglages et votre progression dans les cours et les problèmes.",
  seats:
    "Les parties du serveur y restent. Le fichier contient les clés de vos places : gardez-le pour vous.",
  merges: "L’import s’ajoute à ce qui est ici et n’efface rien.",
  export: "Tout exporter",
  import: "Importer un fichier…",
  imported: "Import terminé. Parties ajoutées ou mises à jour : {tables}. Analyses : {analyses}.",
  device: "Sur cet appareil",
  saved: "Waggle est enregistré ici et fonctionne sans réseau.",
  unsaved: "Waggle n’est pas encore enregistré ici : il a encore besoin du réseau.",
  unsavable:
    "Ce navigateur ne peut pas garder Waggle hors ligne. Il faut une adresse https et une fenêtre ordinaire.",
  persists: "Le navigateur gardera vos parties jusqu’à ce que vous les effaciez.",
  mayClear:
    "Le navigateur peut effacer vos parties s’il manque de place, ou après une longue absence.",
  ask: "Lui demander de les garder",
  declined:
    "Le navigateur a refusé. Il acceptera plus volontiers si Waggle est installé comme application.",
  used: "Espace utilisé : {size}",
} satisfies Catalog<typeof en>;
