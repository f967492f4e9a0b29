import type { Catalog } from "../translate";
import type english from "./en";

export default {
  more: "Mostrar más",
  atLine: "línea {line}",
  atPly: "jugada {ply}",
  plies: { one: "{count} jugada", other: "{count} jugadas" },
  unfinished: "Sin terminar",
  finished: "Terminada",

  "refusal.no-game": "No hay ninguna partida en este archivo.",
  "refusal.not-a-record": "«{0}» no forma parte de un registro PGN, SGF o GameString.",
  "refusal.unknown-game": "No hay ningún juego llamado «{0}».",
  "refusal.bad-tag": '«{0}» no es una etiqueta completa. Escribe [Clave "valor"].',
  "refusal.too-many-tags": "Una partida admite como máximo {0} etiquetas.",
  "refusal.unread-result": "«{0}» no se entiende como resultado y se conserva tal cual.",
  "refusal.result-differs": "El resultado de esta línea difiere del que da el resto del registro.",
  "refusal.result-without-reason":
    "Las jugadas acaban antes del final, así que el resultado solo cuenta con una etiqueta Termination.",
  "refusal.plies-in-comment":
    "Este comentario contiene jugadas numeradas; quizá le falte la llave de cierre.",
  "refusal.unconfirmed-move": "«{0}» no va seguido de Done, así que no se jugó.",
  "refusal.stray-action": "«{0}» no está escrito como una acción. Escribe P0[1 Done].",
  "refusal.misspelt-action": "«{0}» no es una acción. Quizá sea una errata por {1}.",
  "refusal.open-comment": "La { de este comentario no se cierra.",
  "refusal.open-variation": "El ( de esta variante no se cierra.",
  "refusal.stray-bracket": "Este ) no cierra ninguna variante.",
  "refusal.early-variation": "Una variante debe ir tras la jugada a la que sustituye.",
  "refusal.too-deep": "Las variantes admiten como máximo {0} niveles.",
  "refusal.too-many-variations": "Una partida admite como máximo {0} variantes.",
  "refusal.cut-short": "La partida acaba antes de su ) final; puede que el archivo esté cortado.",
  "refusal.not-hive": "GM[{0}] es otro juego. Hive es GM[27].",
  "refusal.unknown-variant": "«{0}» no es una modalidad de Hive que conozcamos.",
  "refusal.hive-ultimate":
    "hive-ultimate es una colocación libre de piezas y no se puede reproducir.",
  "refusal.no-position-text": "Este juego no tiene notación para una posición.",
  "refusal.starts-from-position":
    "Una partida desde una posición no se puede escribir como GameString.",
  "refusal.unknown-format": "«{0}» no es un formato de partidas.",
  "refusal.hive-only": "Solo Hive se puede escribir como GameString.",
  "refusal.edited-position": "La posición se editó a mano, así que ya no es una partida jugada.",
  "refusal.unreadable-action": "«{0}» lleva una pieza, una columna y una fila, como wS1 M 12.",
  "refusal.unknown-action": "«{0}» mueve una pieza, pero no es una acción que conozcamos.",
  "refusal.unsupported-undo":
    "Este archivo deshace con Undo una jugada confirmada, y eso no se puede leer.",
} satisfies Catalog<typeof english>;
