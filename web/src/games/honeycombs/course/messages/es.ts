import type { Catalog } from "../../../../lib/i18n/translate";
import type en from "./en";

export default {
  "match.title": "Parejas",
  "match.task":
    "Los lados que se tocan deben tener el mismo símbolo. Elige una ficha tuya y un lugar marcado, y pulsa Colocar si se queda esperando.",
  "match.hint": "Vale cualquiera de tus tres fichas. Se giran solas para encajar.",
  "match.done": "Una pareja vale 1 punto. Después de cada ficha, tomas otra de la bolsa.",

  "two-sides.title": "Dos a la vez",
  "two-sides.task":
    "Cada lado que toca puntúa, así que los rincones valen más. Haz dos parejas con una sola ficha.",
  "two-sides.hint": "Elige las fichas una a una y busca un lugar marcado con +2.",
  "two-sides.done":
    "Dos parejas, 2 puntos. Todos los lados que tocan deben coincidir, así que un rincón cuesta más de llenar.",

  "bee.title": "Abejas comodín",
  "bee.task":
    "Un lado con abeja hace pareja con cualquier símbolo. Usa la tuya para hacer dos parejas.",
  "bee.hint": "La ficha de la abeja encaja en el rincón de abajo a la derecha.",
  "bee.done":
    "La abeja hizo de flor: 2 puntos en total. Una abeja en la mesa también acepta cualquier símbolo.",

  "core.title": "Un núcleo",
  "core.task":
    "Una ficha con pareja en sus seis lados es un núcleo. A una le falta solo una vecina: complétala.",
  "core.hint": "Una de tus fichas encaja en el hueco de la izquierda.",
  "core.done": "Un núcleo da 5 a quien lo completa. Con 3 parejas, son 8.",

  "double.title": "El poder doble",
  "double.task":
    "Algunas fichas llevan un poder en el centro, y esta duplica todo lo que puntúa. Colócala donde más gane.",
  "double.hint": "La ficha con una marca en el centro hace dos parejas arriba.",
  "double.done": "Sus 2 parejas cuentan doble: 4 puntos. Un núcleo también se duplicaría.",

  "wild.title": "El poder comodín",
  "wild.task":
    "Este poder convierte en comodín un lado de su ficha, el que tú elijas. Úsalo para hacer dos parejas.",
  "wild.hint": "Pon la ficha marcada en un rincón, elige el lado que no coincide y pulsa Colocar.",
  "wild.done":
    "El lado comodín la hizo encajar: 2 puntos. Ese lado será comodín el resto de la partida.",

  "extra.title": "El poder extra",
  "extra.task":
    "Acabas de jugar tu turno, pero una ficha extra puede ir justo después. Pulsa Extra y colócala.",
  "extra.hint": "Pulsa Extra, elige un lugar marcado y pulsa Colocar si la ficha espera.",
  "extra.done":
    "Dos fichas en un turno, y 1 punto más. En una partida, púlsalo antes de que coloque el siguiente.",

  "steal.title": "El poder de robo",
  "steal.task":
    "Es el turno de tu rival, pero una ficha de robo se lo quita. Pulsa Robar y colócala.",
  "steal.hint": "Pulsa Robar, elige un lugar marcado y pulsa Colocar si la ficha espera.",
  "steal.done":
    "Sumas 1, y tu rival pierde ese turno. En una partida, una breve pausa tras cada ficha te da tiempo para pulsar.",

  "last-tile.title": "La última ficha",
  "last-tile.task":
    "Con la bolsa vacía se sigue jugando sin robar. Tienes la última ficha de todas: colócala.",
  "last-tile.hint": "Elige tu ficha y cualquier lugar marcado, y pulsa Colocar si la ficha espera.",
  "last-tile.done":
    "Así acaba Un gran panal, y gana la puntuación más alta. También acaba si todos los que tienen fichas han tenido que pasar porque nada encaja.",

  "single.title": "Parejas aisladas",
  "single.task":
    "En la carrera cada cual hace su panal, donde solo una ficha puede colgar de una pareja aislada. Aquí hay dos: arréglalo con tu última ficha.",
  "single.hint": "Colócala a la izquierda, tocando la ficha que cuelga y también a su vecina.",
  "single.done": "Solo queda una pareja aislada, así que cuentan todas las fichas.",

  "call.title": "Acabar la carrera",
  "call.task":
    "En la carrera no hay turnos ni poderes, y tu panal está listo antes que ninguno. Pulsa «¡Honeycombs!» para acabar la ronda.",
  "call.hint": "Deja las fichas como están y pulsa el botón amarillo.",
  "call.done":
    "Sumas 24 por parejas y 10 por núcleos. Los demás pierden un punto por cada ficha fuera de su panal.",

  "puzzle-lift.title": "El rompecabezas",
  "puzzle-lift.task":
    "En el rompecabezas todas las fichas están boca arriba, y las pones y quitas a tu gusto. La pálida no encaja y no puntúa: retírala.",
  "puzzle-lift.hint":
    "Elige la ficha pálida de la derecha y pulsa el botón de la flecha hacia arriba.",
  "puzzle-lift.done": "Vuelve a estar suelta. Aquí las fichas que sobran no restan.",

  "puzzle-core.title": "Buscar una ficha",
  "puzzle-core.task":
    "Elige primero un hueco, y las fichas que encajan en él pasan delante. Llena el hueco de la derecha para hacer un núcleo.",
  "puzzle-core.hint":
    "Elige el hueco a la derecha de la ficha central y luego la primera ficha suelta.",
  "puzzle-core.done":
    "Son 3 por parejas y 5 por el núcleo. Cuanto más redondo es el panal, más núcleos tiene.",

  "puzzle-done.title": "Acabar el rompecabezas",
  "puzzle-done.task":
    "El rompecabezas no tiene reloj: paras cuando tu panal te convence. Pulsa Listo.",
  "puzzle-done.hint": "Deja las fichas como están y pulsa el botón de abajo a la derecha.",
  "puzzle-done.done":
    "Los puntos del panal son tu puntuación. Entre amigos se comparten panal y puntos, y se acaba cuando todos han pulsado Listo desde el último cambio.",

  end: "Un gran panal es el juego de turnos y poderes, y Abeja obrera es la carrera. En el rompecabezas construyes el mejor panal que puedas con las 52 fichas, a solas o en compañía.",
} satisfies Catalog<typeof en>;
