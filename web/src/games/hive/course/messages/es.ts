import type { Catalog } from "../../../../lib/i18n/translate";
import type en from "./en";

export default {
  "place.title": "Colocar una pieza",
  "place.task":
    "Llevas las blancas, y las propias piezas forman el tablero. Elige una pieza de tu mano y luego un lugar marcado.",
  "place.hint": "Toma una pieza blanca que no esté en la mesa. Debe tocar tu color, y no el otro.",
  "place.done":
    "Bien colocada. Salvo la primera de cada bando, una pieza nueva solo toca su propio color.",

  "fourth-turn.title": "El cuarto turno",
  "fourth-turn.task":
    "Pierde quien vea rodeada su abeja reina, pero ella debe entrar como tarde en el cuarto turno. Es tu cuarto turno: colócala.",
  "fourth-turn.hint": "La reina es la abeja, la primera pieza de tu mano.",
  "fourth-turn.done": "Ya está dentro. Desde ahora, en cada turno colocas una pieza o mueves una.",

  "queen.title": "La abeja reina",
  "queen.task":
    "Cada bicho se mueve a su manera, y la reina se desliza un solo paso. Mueve tu reina.",
  "queen.hint": "Elige la abeja blanca de la mesa y luego un lugar a su lado.",
  "queen.done": "Paso a paso. Es lenta, así que muévela antes de que la encierren.",

  "one-hive.title": "Una sola colmena",
  "one-hive.task":
    "La colmena debe seguir siempre unida. Intenta mover tu hormiga y mira qué dicen las reglas.",
  "one-hive.hint": "Elige la hormiga blanca, entre tu reina y la araña negra.",
  "one-hive.done": "Está clavada, y tú puedes clavar igual las piezas rivales.",

  "ant.title": "La hormiga",
  "ant.task":
    "La hormiga se desliza por el borde de la colmena tanto como quiera. Lleva la tuya junto a la reina negra.",
  "ant.hint": "Elige la hormiga blanca y luego un lugar vacío que toque a la abeja negra.",
  "ant.done": "Ya tiene ocupados tres de sus seis lados. Cuentan las piezas de ambos colores.",

  "spider.title": "La araña",
  "spider.task":
    "La araña se desliza exactamente tres pasos, sin retroceder. Lleva la tuya junto a la reina negra.",
  "spider.hint": "Haz bajar la araña blanca por el lado izquierdo de la colmena.",
  "spider.done": "Tres pasos justos. Conviene colocar la araña a esa distancia de su objetivo.",

  "grasshopper.title": "El saltamontes",
  "grasshopper.task":
    "El saltamontes salta en línea recta sobre las piezas, hasta el primer lugar vacío. Haz caer el tuyo junto a la reina negra.",
  "grasshopper.hint": "Salta a la derecha, por encima de las dos arañas.",
  "grasshopper.done": "Saltó toda la fila. Debe saltar al menos una pieza, y nunca un hueco.",

  "beetle.title": "El escarabajo",
  "beetle.task": "El escarabajo da un paso y puede subirse a la colmena. Súbete a la reina negra.",
  "beetle.hint": "Elige el escarabajo blanco y luego la abeja negra que tiene al lado.",
  "beetle.done":
    "Una pieza cubierta no se mueve. La pila cuenta ahora como blanca, así que puedes colocar piezas a su lado.",

  "slide.title": "Libertad para deslizarse",
  "slide.task":
    "Una pieza que se desliza no cabe por un paso estrecho. Llena el hueco junto a la reina negra; si quieres, prueba antes con la hormiga.",
  "slide.hint":
    "La hormiga no cabe entre tu reina y el escarabajo negro. El saltamontes puede entrar de un salto.",
  "slide.done": "Saltando o trepando se llega adonde no se llega deslizándose.",

  "win.title": "Ganar",
  "win.task": "A la reina negra le queda un solo lado libre. Rodéala y gana.",
  "win.hint":
    "Tu hormiga debe quedarse donde está. El saltamontes tiene línea recta hasta el último lugar.",
  "win.done":
    "Los seis lados están ocupados: has ganado. Sus propias piezas ayudaron a encerrarla.",

  "mosquito.title": "El mosquito",
  "mosquito.task":
    "El mosquito, uno de los tres bichos opcionales, se mueve como cualquier bicho al que toque. Llévalo junto a la reina negra.",
  "mosquito.hint": "Toca a tu saltamontes, así que puede saltar a la derecha.",
  "mosquito.done":
    "Tomó prestado el salto del saltamontes. En el próximo turno imitará a sus nuevos vecinos.",

  "ladybug.title": "La mariquita",
  "ladybug.task":
    "La mariquita da dos pasos por encima de la colmena y luego baja uno. Lleva la tuya junto a la reina negra.",
  "ladybug.hint": "Pasa sobre las dos arañas y baja junto a la abeja negra.",
  "ladybug.done": "Sube, avanza y baja. Puede entrar en huecos, pero nunca se queda arriba.",

  "pillbug.title": "El bicho bola",
  "pillbug.task":
    "El bicho bola anda como la reina, o lanza a un vecino a un lugar vacío a su lado. Lanza la hormiga negra lejos de tu reina.",
  "pillbug.hint": "Elige la propia hormiga negra y luego un lugar debajo del bicho bola.",
  "pillbug.done":
    "Tu reina respira. El bicho bola no se mueve, y la pieza que lanza debe estar sola y poder salir sin partir la colmena.",

  "resting.title": "La pieza que descansa",
  "resting.task":
    "Esta vez la hormiga negra acaba de llegar junto a tu bicho bola. Intenta lanzarla y mira qué dicen las reglas.",
  "resting.hint": "Elige la hormiga negra, marcada con una z.",
  "resting.done":
    "La pieza que lanzas también descansa, así que su dueño no puede devolverla enseguida.",

  "rescue.title": "Un rescate",
  "rescue.task":
    "A tu reina le queda un lado libre, demasiado estrecho para salir. El bicho bola también lanza tus piezas: sácala de ahí.",
  "rescue.hint": "Elige la abeja blanca y luego un lugar debajo del bicho bola.",
  "rescue.done": "Ya está fuera. Por eso el bicho bola suele colocarse junto a su reina.",

  "throw-to-win.title": "Ganar con un lanzamiento",
  "throw-to-win.task":
    "Ninguna pieza tuya llega por sí sola al último lado libre de la reina negra. Gana de todos modos.",
  "throw-to-win.hint": "Tu bicho bola toca ese lugar. Elige tu saltamontes para lanzarlo allí.",
  "throw-to-win.done":
    "El lanzamiento cierra el cerco. Un mosquito que toca un bicho bola de cualquier color lanza del mismo modo.",

  end: "Coloca o mueve, mantén unida la colmena y rodea antes a la reina rival. El mosquito, la mariquita y el bicho bola se añaden al preparar la partida.",
} satisfies Catalog<typeof en>;
