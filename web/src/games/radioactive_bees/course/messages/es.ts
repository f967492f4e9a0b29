import type { Catalog } from "../../../../lib/i18n/translate";
import type en from "./en";

export default {
  "lay.title": "Colocar una ficha",
  "lay.task":
    "Cada ficha cubre tres celdas y lleva una abeja tuya. Elige una ficha y una celda para su abeja, gírala si quieres y pulsa Colocar.",
  "lay.hint": "Tus fichas son las naranjas. Vale cualquier forma, en cualquier sitio.",
  "lay.done":
    "Tu abeja está en el tablero. El objetivo es que tus abejas sigan descubiertas al acabar la ronda.",

  "lowest.title": "La capa más baja",
  "lowest.task":
    "Debes jugar en la capa más baja donde quepa alguna ficha tuya. Aún queda sitio en el propio tablero: coloca una ahí.",
  "lowest.hint": "Busca tres celdas vacías seguidas y la forma que cabe en ellas.",
  "lowest.done": "Nadie puede subir mientras alguna de sus fichas quepa más abajo.",

  "climb.title": "Subir",
  "climb.task":
    "Ya no cabe nada en el tablero, así que empieza la segunda capa. Coloca una ficha plana, apoyada al menos en otras dos.",
  "climb.hint": "No puede quedar sobre la celda vacía ni cubrir una sola ficha.",
  "climb.done": "Estás en la segunda capa. El número de cada ficha indica su altura.",

  "cover.title": "Cubrir",
  "cover.task":
    "Una abeja cubierta no crece en esta ronda. Tu rival es el azul: cubre dos de sus abejas con una sola ficha.",
  "cover.hint":
    "Un ángulo alcanza las dos abejas rivales cercanas al centro. Pon tu abeja sobre una, y gira o voltea la ficha.",
  "cover.done":
    "Dos de un golpe. Aún no tenían anillos, así que cubrirlas no le dio nada a tu rival.",

  "rings.title": "Anillos",
  "rings.task":
    "La ronda acaba cuando nadie puede colocar, y cada abeja descubierta gana entonces un anillo. Coloca la última ficha de esta ronda.",
  "rings.hint": "Solo queda sitio en lo más alto del montón.",
  "rings.done":
    "Cuatro abejas tuyas ganan un anillo. Las fichas vuelven a sus dueños para la siguiente ronda, con sus anillos.",

  "price.title": "El precio de cubrir",
  "price.task":
    "Con anillos una abeja vale puntos, que su dueño suma cuando un rival la cubre. Aun así, cubre la abeja con anillo de tu rival.",
  "price.hint": "La abeja con anillo está abajo a la izquierda. Pon la tuya encima.",
  "price.done":
    "Tu rival suma 1, pero esa abeja no gana anillo en esta ronda. Cubrir una abeja propia no puntúa.",

  "queen.title": "La reina mutante",
  "queen.task":
    "El cuarto anillo crea una reina mutante y acaba la partida. Coloca la última ficha de la ronda de modo que consigas una.",
  "queen.hint": "Coloca la ficha cuya abeja tiene tres anillos. Ya nadie podrá cubrirla.",
  "queen.done":
    "¡Una reina! Cada cual suma ahora el valor de todas sus abejas: 22 tú y 8 tu rival, así que ganas.",

  end: "Una abeja vale 0, 1, 3, 6 y al final 10 puntos según gana anillos, y vence el total más alto. Estos valores son nuestros, y una partida normal tiene un tablero mayor.",
} satisfies Catalog<typeof en>;
