import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

export default {
  board: "El tablero",
  fit: "Ver todo el tablero",
  hand: "Tus fichas",
  "hand.empty": "Todas tus fichas están en el tablero.",
  held: { one: "queda {count}", other: "quedan {count}" },
  "no-room": "ahora no tiene sitio",
  rings: { one: "{count} anillo", other: "{count} anillos" },
  points: { one: "{count} punto", other: "{count} puntos" },
  "points.short": { one: "{count} pt", other: "{count} pts" },
  round: "Ronda {round}",
  next: "Seguir",
  layer: "Juega en la capa {layer}",
  "layer.none": "No cabe ninguna de tus fichas",
  "ask.pick": "Elige una ficha.",
  "ask.cell": "Elige una celda para su abeja.",
  "ask.other": "Esa ficha no cabe en esta capa.",
  covers: { one: "Cubre {count} abeja", other: "Cubre {count} abejas" },
  "covers.none": "No cubre abejas",
  turn: "Girar",
  flip: "Voltear",
  confirm: "Colocar",
  "cell.empty": "{cell}, vacía",
  "cell.tile": "{cell}, capa {layer}, ficha de {name}",
  "cell.bee": {
    one: "{cell}, capa {layer}, abeja de {name} con {count} anillo",
    other: "{cell}, capa {layer}, abeja de {name} con {count} anillos",
  },
  "cell.takes": "tu abeja puede ir aquí",
  "move.bee": "Abeja en {cell}",
  said: "coloca una ficha en {cells}, con la abeja en {bee}, {rings}",
  "options.side": "{side} celdas por lado",
  "options.values": "Puntos de las abejas: {values}",
  result: "Ha nacido una reina mutante, y deciden los totales, con todas las abejas sumadas",
  "rings.gained": { one: "+{count} anillo", other: "+{count} anillos" },
  "rings.none": "ningún anillo nuevo",
  "word.triangle": "triángulo",
  "word.angle": "ángulo",
  "word.line": "línea",
  "word.ring": "anillo",
  "word.rings": "anillos",
  "note.bee-covered": "abeja cubierta en {0}",
  "note.round-over": "Fin de la ronda {0}",
  "note.rings": { by: "1", one: "{0}: {1} anillo nuevo", other: "{0}: {1} anillos nuevos" },
  "note.queen": "Ha nacido una reina mutante",
  "note.all-bees": "todas las abejas",
  "refusal.bad-move": "Esa jugada no existe en este juego.",
  "refusal.not-a-shape": "Una ficha cubre tres celdas unidas en triángulo, ángulo o línea.",
  "refusal.bee-in-middle": "En un ángulo o una línea, la abeja va en un extremo.",
  "refusal.not-flat": "La ficha debe quedar plana, con sus tres celdas a la misma altura.",
  "refusal.covers-whole-tile": "La ficha debe apoyarse en al menos otras dos.",
  "refusal.not-in-hand": {
    by: "1",
    one: "No tienes esa ficha: {0} con {1} anillo.",
    other: "No tienes esa ficha: {0} con {1} anillos.",
  },
  "refusal.lower-layer": "Una de tus fichas aún cabe en la capa {0}, así que debes jugar ahí.",
  "refusal.cannot-pass": "Si puedes colocar, debes hacerlo; si no, se salta tu turno.",
  "refusal.unreadable-move":
    "«{0}» no es una jugada; escribe d4-c4-d5, o d4-c4-d5+2 para una abeja con dos anillos.",
  "refusal.off-board": "Las tres celdas deben estar en el tablero.",
  "rules.house": "Regla de la casa:",
  "rules.tiles.title": "Las fichas",
  "rules.tiles":
    "De dos a cuatro jugadores apilan fichas en un tablero hexagonal e intentan mantener sus abejas descubiertas. Cada ficha cubre tres celdas, lleva una abeja y se puede girar y voltear. Dos jugadores tienen 3 triángulos, 6 ángulos y 9 líneas cada uno; tres tienen 2, 4 y 6; cuatro tienen 2, 3 y 4.",
  "rules.tiles.caption":
    "Un triángulo, un ángulo y una línea. Cada jugador tiene un color y un emblema.",
  "rules.tiles.house":
    "La abeja está en un extremo de su ficha, o en cualquier celda de un triángulo. El tablero tiene {side} celdas por lado.",
  "rules.tiles.optional": "Puedes elegir tres, cuatro o cinco.",
  "rules.turn.title": "El turno",
  "rules.turn":
    "Coloca una ficha, plana, en la capa más baja donde quepa alguna de las tuyas. Por encima del tablero, debe apoyarse en al menos dos fichas.",
  "rules.cover":
    "Cuando cubres la abeja de otro jugador, su dueño anota su valor. Cubrir las tuyas no da puntos.",
  "rules.cover.caption":
    "La capa 1 está llena, así que la ficha resaltada va en la capa 2, sobre otras tres. El número de una ficha es su capa.",
  "rules.turn.house":
    "Si no puedes colocar se salta tu turno, y vuelves a jugar si más tarde puedes.",
  "rules.rings.title": "Los anillos",
  "rules.rings":
    "Cuando nadie puede colocar, termina la ronda. Cada abeja descubierta gana un anillo, que conserva, y todas las fichas vuelven a sus dueños. Cuantos más anillos tiene una abeja, más vale.",
  "rules.rings.caption":
    "De cero anillos en adelante, una abeja vale {values}. El anillo {rings} la hace reina.",
  "rules.rings.house": "Estos valores son nuestros, y puedes poner los de tu caja.",
  "rules.rings.next": "La ronda siguiente la empieza el siguiente jugador.",
  "rules.end.title": "El final de la partida",
  "rules.end":
    "La partida termina con la ronda en la que una abeja recibe su último anillo y se convierte en reina mutante. Cada uno suma el valor de todas sus abejas, y gana el total más alto.",
  "rules.end.house": "El empate se comparte.",
  "rules.controls.title": "Cómo se juega aquí",
  "rules.controls":
    "Toca una ficha y luego una celda para su abeja, o arrástrala hasta ella. Gírala o voltéala a tu gusto y pulsa Colocar, o toca otra vez la abeja. Con el teclado, Intro elige una ficha, las flechas recorren el tablero, Intro prueba una celda, R gira, F voltea, otro Intro coloca y Escape devuelve la ficha.",
  "rules.premove":
    "En el turno de otro puedes probar una ficha donde quieras y pulsar Anticipar. Se coloca en cuanto llega tu turno, si entonces es legal.",
} satisfies Catalog<typeof en>;
