import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

export default {
  title: "Aprende jugando",
  subtitle: "Tú haces cada jugada, en el tablero de verdad.",
  "course.hive": "Hive",
  "course.triominos": "Tri-Ominos",
  "course.honeycombs": "Honeycombs",
  "course.radioactive_bees": "Radioactive Bees",
  "about.hive": "Cada bicho, cómo ganar, y el mosquito, la mariquita y el bicho bola.",
  "about.triominos": "Encajar, robar, hexágonos y puentes.",
  "about.honeycombs": "Parejas, núcleos, los cuatro poderes, la carrera y el rompecabezas.",
  "about.radioactive_bees": "Capas, cubrir, anillos y la reina mutante.",
  length: "Unos cinco minutos",
  progress: "Hechos: {count} de {total}",
  courses: "Cursos",
  steps: "Los pasos del curso",
  step: "{number} de {total}",
  done: "hecho",
  missed: "Está permitido, pero no es lo que se pide.",
  retry: "Reintentar",
  next: "Siguiente",
  "end.step": "Jugar una partida",
  "end.title": "¡Curso completado!",
  "end.early": "¿Echamos una partida?",
  "end.play": "Jugar contra un bot de nivel 1",
  "end.resume": "Terminar el curso",
} satisfies Catalog<typeof en>;
