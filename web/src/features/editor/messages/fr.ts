import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

const fr: Catalog<typeof en> = {
  title: "Éditeur de position",
  "advice.pick": "Choisissez ou glissez une pierre, d’une main ou de la table.",
  "advice.put": "Choisissez sa case. Sur une autre pierre, elle monte dessus.",
  over: "Dans cette position, la partie est finie.",
  remove: "Retirer",
  movedLast: "Dernière jouée",
  undo: "Annuler",
  clear: "Vider la table",
  toMove: "Trait",
  actions: "Avec cette position",
  analyse: "Analyser",
  playBot: "Contre un bot",
  playFriend: "Contre un ami",
  notation: "HOP",
  copyLink: "Copier le lien",
  link: "Lien vers cette position",
  savePicture: "Enregistrer l’image",
  noPicture: "Ce navigateur n’a pas pu créer l’image.",
  paste: "Collez un HOP",
  open: "Ouvrir",
};

export default fr;
