import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

export default {
  table: "La mesa",
  fit: "Ver toda la mesa",
  rack: "Tu atril",
  others: "Las otras manos",
  round: "Ronda {round} · a {target}",
  "round.last": "Ronda {round} · la última",
  tiles: { one: "{count} ficha", other: "{count} fichas" },
  tile: "Ficha {numbers}",
  "tile.fits": "Ficha {numbers}, se puede jugar",
  drawn: "recién robada",
  shows: "ha mostrado {numbers}",
  laid: "Ficha {numbers}, columna {x}, fila {y}",
  place: "Hueco junto a {numbers}, columna {x}, fila {y}",
  "place.first": "El centro de la mesa",
  "place.bonus": { one: "{count} punto extra", other: "{count} puntos extra" },
  hinted: "la pista",
  "ask.open": "Coloca la ficha de salida.",
  "ask.pick": "Elige una ficha.",
  "ask.place": "Elige dónde va.",
  "ask.other": "Esa ficha no se puede colocar ahora.",
  "ask.draw": "Nada encaja: roba.",
  "ask.pass": "Nada encaja.",
  draw: "Robar",
  pass: "Pasar",
  well: "Pozo: {count}",
  "well.label": {
    one: "Robar del pozo, por {cost} puntos. Queda {count} ficha",
    other: "Robar del pozo, por {cost} puntos. Quedan {count} fichas",
  },
  sheet: "Hoja de puntos",
  "sheet.hide": "Ver la mesa",
  "sheet.game": "La partida es para {name}",
  "sheet.won": "La ronda {round} es para {name}",
  "sheet.round": "Ronda",
  "sheet.total": "Total",
  "sheet.out": "sin fichas",
  "sheet.worth": { one: "se queda con {count} punto", other: "se queda con {count} puntos" },
  "options.classic": "Reglas clásicas",
  "options.european": "Reglas europeas",
  "options.target": "Meta: {count}",
  "result.lastRound": "Alcanzó {target} y ganó la última ronda",
  "result.outscored":
    "Alcanzó {target} y ganó la última ronda, lo que vale más que cualquier total",
  "result.total":
    "El mejor total entre quienes alcanzaron {target}; quien ganó la última ronda no llegó",
  "said.lay": "coloca {numbers} en la columna {x}, fila {y}",
  "said.draw": "roba del pozo",
  "said.pass": "pasa",
  "note.tile-sum": "ficha",
  "note.opening-triple": "triple de salida",
  "note.bridge": "puente",
  "note.beside-bridge": "junto a un puente",
  "note.hexagon": "hexágono",
  "note.hexagons": { by: "0", one: "{0} hexágono", other: "{0} hexágonos" },
  "note.drew": "del pozo",
  "note.passed": "penalización",
  "note.last-tile": "última ficha",
  "note.other-hands": "otras manos",
  "note.blocked": "ronda bloqueada ({0} − {1})",
  "note.triple-shown": "{0} muestra {1}",
  "note.hand-shown": "{0}: se queda con {1}, por valor de {2}",
  "note.round-won": "La ronda {1} es para {0}",
  "refusal.must-lay": "Tienes una ficha que encaja, así que debes colocar una.",
  "refusal.well-empty": "El pozo está vacío.",
  "refusal.draw-limit": "Solo puedes robar tres fichas por turno.",
  "refusal.cannot-pass": "Tienes una ficha que encaja, así que no puedes pasar.",
  "refusal.must-draw": "Debes robar del pozo antes de pasar.",
  "refusal.opening-tile": "Sale el triple más alto o, si no hay, la ficha más alta: coloca {0}.",
  "refusal.opening-place":
    "La ficha de salida va en el centro, con los números en orden ascendente.",
  "refusal.occupied": "Ahí ya hay una ficha.",
  "refusal.not-touching": "La ficha debe compartir un lado con otra de la mesa.",
  "refusal.corner-mismatch":
    "Toda esquina que toque una ficha debe coincidir, y tu {0} tocaría un {1}.",
  "refusal.not-in-hand": "No tienes la ficha {0}.",
  "refusal.bad-move": "Esa jugada no existe en este juego.",
  "refusal.no-such-tile": "No existe la ficha {0}: los números van del 0 al 5.",
  "refusal.flipped": "{0} es una imagen en espejo: las fichas giran, pero no se voltean.",
  "refusal.unreadable-draw": "«{0}» no es un robo; se escribe bag p2 345.",
  "refusal.unreadable-move": "«{0}» no es una jugada; escribe 453@2,-1, draw o pass.",
  "rules.house": "Regla de la casa:",
  "rules.aim.title": "El objetivo",
  "rules.aim":
    "De dos a cuatro jugadores colocan triángulos con un número del 0 al 5 en cada esquina, y compiten por llegar a la meta de {target}. Dos jugadores reciben nueve fichas cada uno; tres o cuatro, siete. El resto forma el pozo.",
  "rules.aim.optional": "Puedes elegir otra meta.",
  "rules.opening.title": "La salida",
  "rules.opening":
    "Sale el triple más alto, que puntúa su suma y 10 más. El 0-0-0 vale 40, y si quien sale también lo tiene, puede jugarlo mostrando el triple mayor. Sin triples, sale la suma más alta, sin bonificación.",
  "rules.opening.house": "En caso de empate decide el número mayor y después el intermedio.",
  "rules.turn.title": "El turno",
  "rules.turn":
    "Coloca una ficha junto al lado de otra de la mesa y anota la suma de sus números. Toda esquina que toque una ficha debe coincidir, aunque solo se toquen por la punta. Las fichas giran, pero no se voltean.",
  "rules.turn.caption": "La ficha resaltada coincide con los dos números del lado que toca.",
  "rules.well":
    "Si nada encaja, roba hasta que algo encaje, a 5 puntos por ficha. Con el pozo vacío, pasa y pierde 10 puntos.",
  "rules.well.house": "Si puedes colocar, debes hacerlo.",
  "rules.bonus.title": "Bonificaciones",
  "rules.bonus":
    "Cada ficha gana como mucho una bonificación: 50 por cerrar un hexágono, 40 por un puente, o 40 junto a un puente, si toca por dos o tres lados sin cerrar un hexágono.",
  "rules.bonus.house": "Cerrar varios hexágonos a la vez cuenta una sola vez.",
  "rules.bridge.caption":
    "Un puente, +40: la ficha resaltada toca por un lado y por la esquina opuesta.",
  "rules.hexagon.caption":
    "Un hexágono, +50: la ficha resaltada es la sexta alrededor de una esquina.",
  "rules.round.title": "El final de la ronda",
  "rules.round":
    "Quien coloca su última ficha anota 25 y la suma de las demás manos. Si todos pasan seguidos con el pozo vacío, la ronda se bloquea: quien tiene menos fichas anota las otras manos menos la suya.",
  "rules.round.house":
    "En caso de empate gana la suma menor y después el primero en orden desde quien salió.",
  "rules.end.title": "El final de la partida",
  "rules.end":
    "La ronda en la que alguien alcanza la meta es la última. Su ganador gana la partida si también la alcanzó. Si no, gana el total más alto entre quienes la alcanzaron.",
  "rules.end.house": "Alcanzar la meta cuenta aunque luego bajes de ella, y el empate se comparte.",
  "rules.european.title": "Las reglas europeas",
  "rules.european":
    "Con esta opción puedes robar a voluntad, hasta tres fichas por turno, y luego colocar cualquiera. Solo pasas si nada encaja y no puedes robar más; cuesta 10 tras tres robos y, si no, nada. Uno, dos o tres hexágonos a la vez valen 50, 60 o 70, y no hay bonificación junto a un puente. La ronda bloqueada es para la suma menor y después para quien tenga menos fichas.",
  "rules.well.european":
    "Puedes robar a voluntad, hasta tres fichas por turno a 5 puntos cada una, y luego colocar cualquiera. Solo pasas si nada encaja y no puedes robar más; cuesta 10 tras tres robos y, si no, nada.",
  "rules.bonus.european":
    "Cada ficha gana como mucho una bonificación: 40 por un puente, o 50, 60 o 70 por cerrar uno, dos o tres hexágonos a la vez.",
  "rules.round.european":
    "Quien coloca su última ficha anota 25 y la suma de las demás manos. Si todos pasan seguidos con el pozo vacío, la ronda se bloquea: quien tiene la suma menor anota las otras manos menos la suya. En caso de empate gana quien tiene menos fichas y después el primero en orden desde quien salió.",
  "rules.controls.title": "Cómo se juega aquí",
  "rules.controls":
    "Toca una ficha y luego un hueco marcado, o arrástrala hasta él; gira sola para encajar. Con el teclado, Tab lleva al atril, las flechas recorren fichas y huecos, Intro elige y Escape devuelve la ficha. En la mesa, + y − cambian el zoom y 0 la muestra entera.",
  "rules.trying":
    "Mientras esperas, puedes probar una ficha en la mesa. Solo tú la ves y, si encaja cuando llega tu turno, basta un toque para colocarla.",
} satisfies Catalog<typeof en>;
