import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

export default {
  title: "Учитесь, играя",
  subtitle: "Каждый ход вы делаете сами, на настоящем поле.",
  "course.hive": "Улей",
  "course.triominos": "Три-Оминос",
  "course.honeycombs": "Соты",
  "course.radioactive_bees": "Радиоактивные пчёлы",
  "about.hive": "Все насекомые, путь к победе, а также комар, божья коровка и мокрица.",
  "about.triominos": "Совпадения, колодец, шестиугольники и мосты.",
  "about.honeycombs": "Пары, ядра, четыре свойства, гонка и головоломка.",
  "about.radioactive_bees": "Слои, кольца и королева-мутант.",
  length: "Около пяти минут",
  progress: "Пройдено {count} из {total}",
  courses: "Курсы",
  steps: "Шаги курса",
  step: "{number} из {total}",
  done: "пройден",
  missed: "Так можно, но задание другое.",
  retry: "Ещё раз",
  next: "Далее",
  "end.step": "Сыграть партию",
  "end.title": "Курс пройден!",
  "end.early": "Сыграем?",
  "end.play": "Сыграть с ботом 1-го уровня",
  "end.resume": "Закончить курс",
} satisfies Catalog<typeof en>;
