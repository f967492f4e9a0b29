import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

const ru: Catalog<typeof en> = {
  title: "Редактор позиции",
  "advice.pick": "Выберите или перетащите фишку — из руки или со стола.",
  "advice.put": "Выберите место. На занятой клетке фишка встанет сверху.",
  over: "В этой позиции партия окончена.",
  remove: "Убрать",
  movedLast: "Ходила последней",
  undo: "Отменить",
  clear: "Очистить стол",
  toMove: "Ход",
  actions: "С этой позицией",
  analyse: "Анализировать",
  playBot: "Против бота",
  playFriend: "Против друга",
  notation: "HOP",
  copyLink: "Копировать ссылку",
  link: "Ссылка на позицию",
  savePicture: "Сохранить картинку",
  noPicture: "Браузеру не удалось создать картинку.",
  paste: "Вставьте HOP",
  open: "Открыть",
};

export default ru;
