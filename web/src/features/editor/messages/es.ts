import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

const es: Catalog<typeof en> = {
  title: "Editor de posiciones",
  "advice.pick": "Elige o arrastra una pieza, de una mano o de la mesa.",
  "advice.put": "Elige su lugar. Sobre otra pieza, queda encima.",
  over: "En esta posición la partida ha terminado.",
  remove: "Quitar",
  movedLast: "Última movida",
  undo: "Deshacer",
  clear: "Vaciar la mesa",
  toMove: "Turno",
  actions: "Con esta posición",
  analyse: "Analizar",
  playBot: "Contra un bot",
  playFriend: "Contra un amigo",
  notation: "HOP",
  copyLink: "Copiar enlace",
  link: "Enlace a esta posición",
  savePicture: "Guardar imagen",
  noPicture: "Este navegador no ha podido crear la imagen.",
  paste: "Pega un HOP",
  open: "Abrir",
};

export default es;
