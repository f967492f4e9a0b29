import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

export default {
  title: "Apprendre en jouant",
  subtitle: "Vous jouez chaque coup vous-même, sur le vrai plateau.",
  "course.hive": "Hive",
  "course.triominos": "Tri-Ominos",
  "course.honeycombs": "Honeycombs",
  "course.radioactive_bees": "Radioactive Bees",
  "about.hive": "Chaque insecte, comment gagner, puis le moustique, la coccinelle et le cloporte.",
  "about.triominos": "Assortir, piocher, les hexagones et les ponts.",
  "about.honeycombs": "Les paires, les cœurs, les quatre pouvoirs, la course et le casse-tête.",
  "about.radioactive_bees": "Les niveaux, les anneaux et la reine mutante.",
  length: "Environ cinq minutes",
  progress: "Réussies : {count} sur {total}",
  courses: "Cours",
  steps: "Les étapes du cours",
  step: "{number} sur {total}",
  done: "réussie",
  missed: "C’est permis, mais ce n’est pas ce qui est demandé.",
  retry: "Réessayer",
  next: "Suivant",
  "end.step": "Jouer une partie",
  "end.title": "Cours terminé !",
  "end.early": "On fait une partie ?",
  "end.play": "Jouer contre un bot de niveau 1",
  "end.resume": "Finir le cours",
} satisfies Catalog<typeof en>;
