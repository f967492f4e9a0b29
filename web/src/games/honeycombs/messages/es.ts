import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

const es: Catalog<typeof en> = {
  "word.flower": "flor",
  "word.honey jar": "tarro de miel",
  "word.hive": "colmena",
  "word.dipper": "cuchara de miel",
  "word.bear": "oso",
  "word.bee": "abeja comodín",
  "power.double": "poder doble",
  "power.steal": "poder de robo",
  "power.extra": "poder extra",
  "power.wild": "poder comodín",
  "side.0": "arriba a la derecha",
  "side.1": "a la derecha",
  "side.2": "abajo a la derecha",
  "side.3": "abajo a la izquierda",
  "side.4": "a la izquierda",
  "side.5": "arriba a la izquierda",

  comb: "El panal. Los lados se leen en sentido horario, desde arriba a la derecha.",
  fit: "Ver todo el panal",
  hand: { one: "{count} ficha por colocar", other: "{count} fichas por colocar" },
  held: { one: "{count} ficha", other: "{count} fichas" },
  bag: "Bolsa: {count}",
  seconds: "{count} s",
  points: { one: "{score} punto", other: "{score} puntos" },
  matches: { one: "{count} pareja", other: "{count} parejas" },
  cores: { one: "{count} núcleo", other: "{count} núcleos" },
  unused: "{count} sin usar",
  turn: "Girar la ficha",
  lift: "Retirar la ficha",
  lay: "Colocar",
  cancel: "Cancelar",
  steal: "Robar",
  extra: "Extra",
  release: "Mejor no",
  "tile.at": "Ficha en {cell}: {tile}",
  "tile.core": "un núcleo",
  "tile.mismatch": "no coincide {side}",
  "tile.single": "pareja aislada {side}",
  "tile.dropped": "no cuenta",
  "tile.idle": "no encaja",
  "tile.hinted": "sugerida",
  "tile.drawn": "recién robada",
  "place.empty": "Hueco {cell}; vecinas: {count}",
  "place.fits": "Encaja en {cell}; parejas: {count}",
  "place.trial": "Colocar en {cell}: {tile}",
  "wild.side": "Hacer comodín: {symbol}, {side}",
  "advice.tile": "Elige una ficha.",
  "advice.place": "Elige un hueco marcado.",
  "advice.trial": "Gírala si quieres y colócala.",
  "advice.wild": "Elige el lado que será comodín.",
  "advice.pass": "Nada encaja: tienes que pasar.",
  "advice.stuck": "Ninguna ficha encaja. Elige una del panal y gírala, muévela o retírala.",
  "advice.lift": "Retira la ficha marcada.",
  "advice.pause": "Un momento para robos y fichas extra…",
  "advice.claimed": "¡{name} se adelanta!",
  "race.round": "Ronda {round} de {rounds}",
  "race.go": "¡Ya!",
  "race.faceDown": "Fichas boca abajo: {count}",
  "race.rival": "{name}: {laid} de {share} colocadas",
  "race.called": "{name} gritó «¡Honeycombs!»",
  "race.timeUp": "Se acabó el tiempo",
  "puzzle.score": "{score} de {perfect}",
  "puzzle.best": "Mi récord: {best}",
  "puzzle.done": "Listos: {names}",
  "options.ourTiles": "Fichas de Waggle",
  "options.ownTiles": "Fichas de un archivo",
  "options.rounds": { one: "{count} ronda", other: "{count} rondas" },
  "options.minutes": "{minutes} min por ronda",
  "result.laid": "Todas las fichas están colocadas, y deciden los puntos",
  "result.passed": "Nadie puede colocar, y deciden los puntos",
  "result.race": {
    one: "Deciden los puntos de {count} ronda",
    other: "Deciden los totales de {count} rondas",
  },
  "result.short": "Un panal perfecto vale {perfect}",
  "result.perfect": "Un panal perfecto",

  "move.lay": "Ficha {cell}",
  "move.lift": "Retira {cell}",
  "move.pass": "Pasar",
  "move.call": "¡Honeycombs!",
  "move.done": "Listo",
  "move.stop": "Tiempo",
  "said.lay": "coloca una ficha en {cell}: {tile}",
  "said.lift": "retira la ficha de {cell}",
  "said.pass": "pasa",
  "said.call": "grita ¡Honeycombs!",
  "said.done": "ha terminado",
  "said.stop": "se acabó el tiempo",

  "note.matches": { by: "0", one: "{0} pareja", other: "{0} parejas" },
  "note.cores": { by: "0", one: "{0} núcleo", other: "{0} núcleos" },
  "note.unused": { by: "0", one: "{0} ficha sin usar", other: "{0} fichas sin usar" },
  "note.double": "doble",
  "note.extra": "{0} coloca una ficha extra",
  "note.steal": "{0} le roba el turno a {1}",
  "note.round-over": "La ronda {0} ha terminado",

  "refusal.already-done": "Ya lo has dicho. La partida acaba cuando lo digan todos.",
  "refusal.already-laid": "Esa ficha ya está en la mesa.",
  "refusal.bad-move": "Esa jugada no es de este juego.",
  "refusal.bad-power": "«{0}» no es un poder. Son double, steal, extra y wild.",
  "refusal.bad-tile": "«{0}» no es una ficha. Escribe sus seis lados con las letras f j h d b w.",
  "refusal.bad-wild-side": "El lado comodín es un número del 1 al 6.",
  "refusal.cannot-pass": "Tienes una ficha que encaja, así que no puedes pasar.",
  "refusal.clock-only": "Solo el reloj puede detener una ronda.",
  "refusal.comb-mismatch":
    "Todos los lados que se tocan deben coincidir. Corrige los que tienen una cruz.",
  "refusal.comb-split": "Tu panal debe ser de una pieza. Las fichas atenuadas están separadas.",
  "refusal.duplicate-tile": "{0} es la misma ficha que {1}, y las 52 deben ser distintas.",
  "refusal.extra-not-now": "La ficha extra va justo después de la de tu turno, una vez por turno.",
  "refusal.needs-steal": "Le toca a {0}, y solo una ficha de robo puede quitarle el turno.",
  "refusal.no-powers": "Los poderes solo valen en Un gran panal.",
  "refusal.no-such-tile":
    "Ninguna ficha de este juego es {0}. Las fichas se giran, pero no se voltean.",
  "refusal.not-in-hand": "No tienes esa ficha.",
  "refusal.not-touching": "La ficha debe tocar el panal.",
  "refusal.not-wild": "Solo una ficha con poder comodín puede hacer comodín un lado.",
  "refusal.not-your-turn": "Le toca a {0}.",
  "refusal.nothing-to-lift": "Ahí no hay ninguna ficha que retirar.",
  "refusal.occupied": "Ahí ya hay una ficha.",
  "refusal.other-version": "«{0}» es de otra modalidad de Honeycombs.",
  "refusal.side-mismatch":
    "Todos los lados que se tocan deben coincidir, pero quedaría {0} contra {2}.",
  "refusal.single-matches": "Un panal admite una sola pareja aislada, y el tuyo tiene {0}.",
  "refusal.tile-moved": "Esa ficha ya no está ahí.",
  "refusal.tiles-left": "Coloca todas tus fichas antes de gritar. Por colocar: {0}.",
  "refusal.too-far": "La ficha debe quedar a {0} pasos del centro como mucho.",
  "refusal.too-few-tiles": "Un juego tiene 52 fichas, y este tiene {0}.",
  "refusal.too-many-tiles": "Un juego tiene 52 fichas, y este tiene más.",
  "refusal.unreadable-draw": "«{0}» no es una extracción de la bolsa.",
  "refusal.unreadable-lift": "«{0}» no indica ningún lugar.",
  "refusal.unreadable-move": "«{0}» no es una jugada.",
  "refusal.wild-side-needed": "Elige qué lado de esta ficha será comodín.",

  "rules.house": "Regla de la casa",
  "rules.tiles.title": "Fichas y puntos",
  "rules.tiles":
    "Hay 52 fichas hexagonales, con un símbolo en cada lado. Se giran, pero no se voltean. Dos personas pueden compartir asiento como equipo.",
  "rules.tiles.house":
    "Las caras de la editorial no son públicas, así que estas fichas son nuestras. Puedes cargar las de tu caja al preparar la partida.",
  "rules.tiles.own":
    "Esta mesa juega con fichas de un archivo. Los dibujos muestran las de Waggle.",
  "rules.points":
    "Dos lados que se tocan forman pareja si sus símbolos son iguales o si uno es la abeja comodín. Cada pareja vale 1 punto. Una ficha emparejada por sus seis lados es un núcleo, y vale 5 más.",
  "rules.matches.caption": "Tres fichas que se tocan entre sí forman tres parejas: 3 puntos.",
  "rules.core.caption":
    "La ficha con estrella es un núcleo. Con 12 parejas, este panal vale 17 puntos.",
  "rules.play.title": "Cómo se juega",
  "rules.turns.aim":
    "De dos a cuatro jugadores construyen un solo panal por turnos. Gana la puntuación más alta.",
  "rules.turns.deal":
    "Una ficha inicia el panal, y su poder no cuenta. Cada jugador saca tres fichas.",
  "rules.turns.deal.house": "Los demás no ven tus fichas.",
  "rules.turns.turn":
    "En tu turno, coloca una ficha junto al panal de modo que coincidan todos los lados que se tocan. Suma sus parejas y cada núcleo que complete, y saca otra ficha. Si nada encaja, pasa.",
  "rules.turns.end": "La partida acaba cuando se han colocado todas las fichas.",
  "rules.turns.end.house":
    "También acaba si todos los que tienen fichas han pasado desde la última colocada. Los empates se comparten.",
  "rules.powers.title": "Poderes",
  "rules.double": "Doble: todo lo que puntúa la ficha cuenta dos veces, núcleos incluidos.",
  "rules.wild":
    "Comodín: al colocarla, elige uno de sus lados. Ese lado es comodín desde entonces.",
  "rules.steal":
    "Robo: colócala antes de que juegue otro. Ese jugador pierde el turno, y sigue el que va tras él.",
  "rules.extra": "Extra: colócala justo después de la ficha de tu turno, aunque acabes de sacarla.",
  "rules.extra.house": "Una por turno, y ninguna tras un robo.",
  "rules.turns.ordinary": "En tu propio turno, una ficha de robo o extra es una ficha normal.",
  "rules.turns.pause":
    "Tras cada ficha, el siguiente jugador debe esperar un momento. Hasta que coloque, puedes pulsar Robar o Extra en vez de gritar, y tendrás un rato breve para colocar tu ficha.",
  "rules.race.aim":
    "De dos a cuatro jugadores compiten a la vez por unir sus propias fichas en un panal.",
  "rules.race.deal":
    "Dos, tres o cuatro jugadores reciben 26, 17 o 13 fichas cada uno, boca abajo. Al «¡Ya!» se descubren. Coloca, mueve y retira tus fichas como quieras. Los poderes no cuentan.",
  "rules.race.call":
    "Pulsa «¡Honeycombs!» para acabar la ronda cuando todas tus fichas formen una pieza, coincidan todos los lados que se tocan y tengas como mucho una pareja aislada. Si te equivocas, la ronda sigue.",
  "rules.race.call.house": "La ronda también acaba al agotarse su tiempo: {minutes} min.",
  "rules.race.single":
    "Una pareja aislada une dos fichas sin ninguna vecina en común. Un panal solo admite una.",
  "rules.race.single.house": "Contamos estos contactos, y no las fichas que los forman.",
  "rules.single.caption":
    "Cada 1 marca una pareja aislada. Dos son demasiadas, así que la ficha atenuada no cuenta.",
  "rules.race.end":
    "Cada uno suma las parejas y los núcleos de su panal revisado, menos 1 por cada ficha que quede fuera. Tras la ronda {rounds}, la última, el total más alto es la Abeja Reina. Los empates se comparten.",
  "rules.race.optional": "Puedes elegir otro número de rondas y de minutos.",
  "rules.tidy.title": "Revisión",
  "rules.tidy":
    "Las fichas que incumplen una regla o están separadas del panal no cuentan. El tablero las muestra atenuadas.",
  "rules.tidy.house":
    "Solo queda el grupo más grande; si hay empate, el de la ficha más antigua. Luego se quita la ficha infractora cuya retirada deja el mejor grupo, empezando por las que no coinciden; si hay empate, la última colocada. Se repite hasta que no se quite nada.",
  "rules.mismatch.caption":
    "La cruz marca una flor contra una colmena. La ficha atenuada se quita, y con ella su pareja válida.",
  "rules.puzzle.aim":
    "A solas o con hasta tres personas más, construye el mejor panal que puedas. Uno perfecto vale 281.",
  "rules.puzzle.play":
    "Las 52 fichas están boca arriba y son de todos. Cualquiera puede colocar, mover o retirar una en cualquier momento. Las parejas y los núcleos del panal revisado cuentan para todos. Las fichas sin usar no restan, y los poderes no cuentan.",
  "rules.puzzle.end":
    "La partida acaba cuando todos han pulsado Listo desde el último cambio del panal.",
  "rules.puzzle.end.house": "Se puede parar antes de colocar todas las fichas.",
  "rules.controls.title": "En la pantalla",
  "rules.controls":
    "Toca una ficha y luego un hueco, o arrástrala hasta él. Los huecos donde encaja indican cuántas parejas formaría, y se gira sola para encajar.",
  "rules.controls.turns":
    "Si encaja de varias formas, espera a que la gires. Tócala otra vez o pulsa Colocar.",
  "rules.trying":
    "Mientras esperas, puedes probar una ficha en la mesa. Solo tú la ves y, si encaja cuando llega tu turno, basta un toque para colocarla.",
  "rules.controls.building":
    "O toca primero un hueco, para ver qué fichas encajan en él. Toca una ficha colocada para moverla, girarla o retirarla; la tecla Supr también la retira.",
  "rules.keys":
    "Con teclado, Tab pasa del panal a tus fichas, y las flechas te mueven por ellos. Intro elige, R gira la ficha y Esc la suelta. + y − cambian el zoom, y 0 muestra todo el panal.",
};

export default es;
