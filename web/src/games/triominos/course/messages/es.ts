import type { Catalog } from "../../../../lib/i18n/translate";
import type en from "./en";

export default {
  "open.title": "La salida",
  "open.task":
    "El triple más alto abre la ronda, y lo tienes tú. Elige el 4‑4‑4 de tu atril y luego el centro de la mesa.",
  "open.hint": "Un triple tiene el mismo número tres veces. El 4‑4‑4 es tu última ficha.",
  "open.done": "Una ficha vale la suma de sus números, aquí 12. El triple de salida da 10 más.",

  "match.title": "Encajar",
  "match.task":
    "Una ficha va junto al lado de otra, con los mismos números donde se tocan las esquinas. Coloca una que encaje: se gira sola.",
  "match.hint": "El 4‑4‑4 tiene dos lados libres, y el 3‑4‑4 encaja en ambos.",
  "match.done":
    "Las dos esquinas coinciden: 11 puntos. También deben coincidir las que solo se tocan por la punta.",

  "draw.title": "Robar",
  "draw.task": "Con este atril no encaja nada. Roba una ficha del pozo.",
  "draw.hint": "Pulsa el botón del pozo, junto a tu atril.",
  "draw.done":
    "Cada robo cuesta 5 puntos. Robas hasta que una ficha encaje, como el 3‑4‑4, y entonces la colocas.",

  "points.title": "Los puntos",
  "points.task": "Ahora encajan dos de tus fichas. Coloca la que dé más puntos.",
  "points.hint": "Suma los números: el 2‑3‑4 vale más que el 1‑2‑4.",
  "points.done": "Son 9 puntos. Las fichas altas puntúan más, y es peor quedarse con ellas.",

  "hexagon.title": "Un hexágono",
  "hexagon.task": "Seis fichas en torno a un punto forman un hexágono. Ya hay cinco: ciérralo.",
  "hexagon.hint": "El hueco de abajo a la derecha pide los tres números del 1‑2‑4.",
  "hexagon.done":
    "Un hexágono da 50 además de los 7 de la ficha. Procura no dejar huecos así a los demás.",

  "bridge.title": "Un puente",
  "bridge.task": "Un puente toca por un lado y también por la esquina opuesta. Construye uno.",
  "bridge.hint": "Coloca el 3‑3‑5 abajo, de modo que su punta cruce el hueco.",
  "bridge.done": "La punta también coincide, así que el puente da 40 además de los 11 de la ficha.",

  "two-sides.title": "Dos lados a la vez",
  "two-sides.task":
    "Junto a un puente, una ficha puede tocar por dos lados sin cerrar un hexágono. Coloca una ahí.",
  "two-sides.hint": "En la muesca de abajo a la izquierda entra el 3‑5‑5.",
  "two-sides.done":
    "Dos lados a la vez dan 40 además de los 13 de la ficha. Una ficha nunca recibe más de un premio.",

  "out.title": "Quedarse sin fichas",
  "out.task": "Gana la ronda quien vacía antes su atril. Coloca tu última ficha.",
  "out.hint": "Tu 1‑2‑2 encaja a la derecha.",
  "out.done": "Quedarse sin fichas da 25, más todo lo que quede en los otros atriles: aquí, 7.",

  end: "Se juegan rondas hasta que alguien llega a 400 puntos, y esa ronda es la última. Si nada encaja y el pozo está vacío, pasas y pierdes 10.",
} satisfies Catalog<typeof en>;
