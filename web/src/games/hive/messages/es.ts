import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

const es: Catalog<typeof en> = {
  "piece.wQ": "reina blanca",
  "piece.wA": "hormiga blanca",
  "piece.wG": "saltamontes blanco",
  "piece.wB": "escarabajo blanco",
  "piece.wS": "araña blanca",
  "piece.wM": "mosquito blanco",
  "piece.wL": "mariquita blanca",
  "piece.wP": "bicho bola blanco",
  "piece.bQ": "reina negra",
  "piece.bA": "hormiga negra",
  "piece.bG": "saltamontes negro",
  "piece.bB": "escarabajo negro",
  "piece.bS": "araña negra",
  "piece.bM": "mosquito negro",
  "piece.bL": "mariquita negra",
  "piece.bP": "bicho bola negro",

  "place.first": "en el centro de la mesa",
  "place.onTop": "encima de la pieza «{piece}»",
  "place.east": "al este de la pieza «{piece}»",
  "place.west": "al oeste de la pieza «{piece}»",
  "place.northEast": "al noreste de la pieza «{piece}»",
  "place.southEast": "al sureste de la pieza «{piece}»",
  "place.southWest": "al suroeste de la pieza «{piece}»",
  "place.northWest": "al noroeste de la pieza «{piece}»",

  "move.enter": "{piece} entra {place}",
  "move.walk": "{piece} se mueve hasta quedar {place}",
  "move.throw": "{thrower} lanza la pieza «{piece}», que cae {place}",
  "move.pass": "pasa",

  "board.label": "La colmena. Las flechas van de casilla en casilla e Intro elige.",
  "board.fit": "Mostrar toda la colmena",
  "hand.white": "Reserva de las blancas",
  "hand.black": "Reserva de las negras",
  "hand.piece": "{piece}, {count} en la reserva",
  "label.target": "Jugar: {move}",
  "label.premove": "Anticipar: {piece} {place}",
  "label.draws": "tablas por repetición",
  "label.movable": "se puede mover",
  "label.resting": "descansa este turno",
  "label.barred": "no se puede colocar ahora",
  "label.pressure": "reina rodeada por {count} de sus 6 lados",
  "stack.title": "La pila, de arriba abajo",
  "ask.pick": "Elige una de tus piezas.",
  "ask.place": "Elige un lugar marcado.",
  "pass.why": "No tienes ninguna jugada.",
  "pass.button": "Pasar",
  "pass.label": "pasa",
  "draw.warning":
    "Esta jugada repite la misma posición por tercera vez, así que la partida acabará en tablas.",
  "draw.cancel": "Cancelar",
  "draw.confirm": "Jugar y hacer tablas",
  "options.position": "Desde una posición",
  "options.base": "Juego básico",
  "options.expansions": "Bichos adicionales: {bugs}",
  "options.tournament": "Apertura de torneo",
  "options.noRepetition": "Sin tablas por repetición",
  "result.surrounded": "La reina de {name} está rodeada",
  "result.both": "Las dos reinas están rodeadas",

  "note.turns-uneven":
    "Ninguna partida llega aquí: un bando sin reina ha jugado muy pocos turnos. Aun así se puede jugar.",
  "note.rest-unthrown":
    "El bando que juega solo tiene una pieza en descanso si acaban de lanzarla, y aquí nada pudo lanzarla.",
  "note.rest-idle": "Aquí el descanso no quita ninguna jugada, así que HOP lo omite.",
  "note.surrounded": "{0}: la reina está rodeada",
  "note.repeated": "Esta posición ya se ha dado dos veces; a la tercera son tablas",
  "note.repetition": "La misma posición se ha dado tres veces",

  "refusal.bad-position": "«{0}» no es HOP, que se escribe como base,QA-a,w.",
  "refusal.bad-set":
    "El conjunto «{0}» no es un tipo de partida. Escribe base, ultimate o algo como base+Mm.",
  "refusal.bad-side": "«{0}» no indica quién juega. Escribe w o b.",
  "refusal.bad-topology": "Este HOP no se puede leer a partir de «{0}».",
  "refusal.bad-reference": "El número de «{0}» no señala ninguna pieza.",
  "refusal.empty-branch": "Una rama de este HOP no tiene piezas.",
  "refusal.unbalanced-brackets": "Los paréntesis no están emparejados.",
  "refusal.too-many-pieces": "Sobran piezas de un bicho: {0} es la última.",
  "refusal.split-hive": "Todas las piezas deben formar una sola colmena.",
  "refusal.not-a-climber": "Solo un escarabajo o un mosquito puede estar sobre otra pieza.",
  "refusal.climber-without-queen": "Una pieza no puede haber subido con su reina aún en la mano.",
  "refusal.queen-overdue": "Un bando con cuatro piezas en juego debe tener su reina entre ellas.",
  "refusal.lone-piece": "Tras la primera pieza, juega el otro bando.",
  "refusal.rest-covered": "Una pieza cubierta no puede ser la última movida.",
  "refusal.two-rests": "Solo una pieza puede ser la última movida.",
  "refusal.position-type": "La posición es de {0}, pero la partida es de tipo {1}.",
  "refusal.ant-path":
    "La hormiga se desliza alrededor de la colmena, y ningún hueco del camino es lo bastante ancho.",
  "refusal.bad-game-type":
    "«{0}» no es un tipo de partida. Escribe Base, o Base+ y cualquiera de M, L, P.",
  "refusal.bad-move": "Esa jugada no es de este juego.",
  "refusal.bad-place": "«{0}» no es una casilla.",
  "refusal.bad-state": "«{0}» no es un estado de partida.",
  "refusal.bad-turn": "«{0}» no es un turno.",
  "refusal.cannot-climb":
    "Esa casilla está ocupada, y solo el escarabajo se queda encima de la colmena.",
  "refusal.cannot-pass": "Solo puedes pasar si no puedes colocar ni mover.",
  "refusal.covered": "Esa pieza está debajo de otra y no puede moverse.",
  "refusal.gate": "El hueco es demasiado estrecho: una pieza no cabe entre dos más altas.",
  "refusal.grasshopper-path":
    "El saltamontes salta en línea recta sobre otras piezas, hasta la primera casilla libre.",
  "refusal.ladybug-path": "La mariquita da dos pasos por encima de la colmena y uno para bajar.",
  "refusal.loses-contact": "Una pieza que se desliza debe tocar la colmena en todo momento.",
  "refusal.mosquito-path":
    "El mosquito se mueve como un bicho al que toca, y ninguno podría llegar ahí.",
  "refusal.no-place": "Indica adónde va la pieza.",
  "refusal.not-in-game": "Esa pieza no forma parte de esta partida.",
  "refusal.not-touching": "La pieza debe acabar tocando la colmena.",
  "refusal.not-your-piece": "Esa pieza no es tuya.",
  "refusal.occupied": "Una pieza nueva se coloca en una casilla libre.",
  "refusal.one-hive": "Eso partiría la colmena: esta pieza la mantiene unida.",
  "refusal.one-step": "La reina, el escarabajo y el bicho bola dan un solo paso.",
  "refusal.out-of-order": "Las copias de un bicho entran por orden de número.",
  "refusal.queen-due": "Debes colocar tu reina en tu cuarto turno como muy tarde.",
  "refusal.queen-in-hand": "No puedes mover piezas hasta que coloques tu reina.",
  "refusal.queen-too-early": "La apertura de torneo prohíbe la reina en el primer turno.",
  "refusal.reference-not-placed":
    "Una pieza que no está en la mesa no sirve para indicar una casilla.",
  "refusal.resting":
    "Esa pieza descansa tras la última jugada: este turno no puede moverse ni ser lanzada.",
  "refusal.same-cell": "La pieza que se mueve debe acabar en otro sitio.",
  "refusal.spider-path":
    "La araña se desliza exactamente tres pasos alrededor de la colmena, sin retroceder.",
  "refusal.throw-from-stack": "Solo se puede lanzar una pieza que esté sola en el suelo.",
  "refusal.throw-gate": "Un lanzamiento no puede pasar entre dos pilas.",
  "refusal.throw-onto-piece": "La pieza lanzada debe caer en una casilla libre.",
  "refusal.throw-too-far": "La pieza lanzada cae junto a quien la lanza.",
  "refusal.thrower-resting": "La pieza que lanzaría acaba de moverse y no puede lanzar este turno.",
  "refusal.touches-opponent": "Una pieza nueva solo puede tocar piezas de tu color.",
  "refusal.unreadable-move": "«{0}» no es una jugada.",
  "refusal.wrong-colour": "Solo puedes colocar tus propias piezas.",

  "title.goal": "El objetivo",
  "rules.goal":
    "Rodea a la reina rival por sus seis lados, con piezas de cualquier color. No hay tablero: las piezas forman la colmena. Empiezan las blancas. En tu turno, coloca una pieza nueva o mueve una que esté en juego.",
  "figure.goal": "La reina negra tiene seis vecinas: han ganado las blancas.",
  "title.placing": "Colocar una pieza",
  "rules.placing":
    "La primera pieza va en cualquier sitio, y la segunda a su lado. Después, cada pieza nueva debe tocar tu color y no el contrario. Tu reina debe entrar en tu cuarto turno como muy tarde, y hasta entonces no puedes mover nada.",
  "rules.placing.tournament": "Con la apertura de torneo, no puede ser tu primera pieza.",
  "figure.placing": "Las blancas pueden colocar en los puntos. Las cruces tocan una pieza negra.",
  "title.oneHive": "Una sola colmena",
  "rules.oneHive":
    "La colmena siempre queda unida. No puedes levantar una pieza si las demás quedarían en dos grupos, ni siquiera por un instante.",
  "figure.oneHive": "Solo la hormiga blanca une las dos mitades, así que no puede moverse.",
  "title.gates": "Pasos estrechos",
  "rules.gates":
    "Las piezas se deslizan. Ninguna puede pasar entre dos casillas que sean más altas que la de salida y la de llegada. En el suelo, además, debe tocar la colmena en todo momento.",
  "figure.gates": "La hormiga no cabe entre la araña y el escarabajo para llegar al centro.",
  "title.bugs": "Los bichos",
  "rules.bugs":
    "Cada bando tiene una reina, tres hormigas, tres saltamontes, dos escarabajos y dos arañas.",
  "rules.bugs.optional":
    "Al preparar la partida puedes añadir un mosquito, una mariquita y un bicho bola.",
  "rules.bugs.added": "En esta mesa, cada uno tiene además: {bugs}.",
  "title.Q": "Abeja reina",
  "rules.Q": "Se desliza un paso por el suelo.",
  "figure.Q": "La reina puede dar un paso a la izquierda o a la derecha junto a la colmena.",
  "title.A": "Hormiga",
  "rules.A": "Se desliza alrededor de la colmena tan lejos como quiera.",
  "figure.A": "La hormiga llega a todas las casillas que rodean a las otras dos piezas.",
  "title.G": "Saltamontes",
  "rules.G":
    "Salta en línea recta sobre una o más piezas, hasta la primera casilla libre. Los pasos estrechos no lo detienen.",
  "figure.G": "El saltamontes puede saltar una pieza o una fila de dos.",
  "title.B": "Escarabajo",
  "rules.B":
    "Da un paso, y puede subir a la colmena, recorrerla o bajar. Una pieza tapada no hace nada, y una pila tiene el color de su pieza superior.",
  "figure.B":
    "El escarabajo puede ir a la izquierda o a la derecha, o subirse a cualquiera de las reinas.",
  "title.S": "Araña",
  "rules.S":
    "Se desliza exactamente tres pasos, sin volver a una casilla por la que acaba de pasar.",
  "figure.S": "La araña da tres pasos por cualquiera de los dos lados de la colmena.",
  "title.M": "Mosquito",
  "rules.M":
    "Se mueve como cualquier bicho al que toque, salvo otro mosquito. Encima de la colmena se mueve como un escarabajo hasta que baja.",
  "figure.M":
    "Al tocar un escarabajo y un saltamontes, el mosquito puede dar un paso, subir o saltar.",
  "title.L": "Mariquita",
  "rules.L": "Da dos pasos por encima de la colmena y uno para bajar.",
  "figure.L": "La mariquita pasa sobre la hormiga y la reina blanca, y baja junto a esa reina.",
  "title.P": "Bicho bola",
  "rules.P": "Se desliza un paso como la reina, o se queda quieto y lanza una pieza vecina.",
  "figure.P": "El bicho bola puede dar un paso a la izquierda o a la derecha junto a la colmena.",
  "title.throwing": "Lanzar",
  "rules.throwing":
    "El bicho bola pasa por encima de sí una pieza vecina de cualquier color y la deja en una casilla libre a su lado. Esa pieza debe estar sola en el suelo, no puede ser la que mantiene unida la colmena y no puede pasar entre dos pilas. Un mosquito en el suelo junto a un bicho bola también puede lanzar. La pieza colocada, movida o lanzada en el turno anterior no puede moverse, lanzar ni ser lanzada en este.",
  "figure.throwing":
    "El bicho bola blanco puede lanzar la hormiga negra a cualquier casilla libre a su lado.",
  "title.draws": "Pasar y hacer tablas",
  "rules.draws":
    "Si no puedes colocar ni mover, pasas. Hay tablas si una jugada rodea a las dos reinas, si los jugadores lo acuerdan o si una posición se da por tercera vez con el mismo bando en turno.",
  "rules.draws.optional": "Esta última regla se puede desactivar.",
  "rules.draws.noRepetition":
    "Si no puedes colocar ni mover, pasas. Hay tablas si una jugada rodea a las dos reinas o si los jugadores lo acuerdan. En esta mesa, una posición puede repetirse sin límite.",
  "title.controls": "Cómo se juega aquí",
  "rules.pointer":
    "Toca una pieza y luego una casilla marcada, o arrástrala hasta ella. Las piezas con contorno pueden moverse. Para lanzar, elige la pieza que quieres lanzar. Toca una pila para ver qué contiene. Arrastra la mesa para desplazarla, y pellizca o usa la rueda para acercarla.",
  "rules.premove":
    "En el turno rival puedes elegir una jugada del mismo modo. Esta jugada anticipada se hace en cuanto llega tu turno, si entonces es legal.",
  "rules.keyboard":
    "Con el teclado, Tab pasa de las reservas a la colmena, las flechas van de casilla en casilla, Intro elige y Esc suelta. Las teclas + y − acercan y alejan, y 0 muestra toda la colmena.",
};

export default es;
