import type { Catalog } from "../translate";
import type english from "./en";

export default {
  more: "Показать ещё",
  atLine: "строка {line}",
  atPly: "полуход {ply}",
  plies: {
    one: "{count} полуход",
    few: "{count} полухода",
    many: "{count} полуходов",
    other: "{count} полухода",
  },
  unfinished: "Не окончена",
  finished: "Окончена",

  "refusal.no-game": "В этом файле нет партий.",
  "refusal.not-a-record": "«{0}» — не часть записи PGN, SGF или GameString.",
  "refusal.unknown-game": "Игры «{0}» не существует.",
  "refusal.bad-tag": '«{0}» — неполный тег. Пишите так: [Key "value"].',
  "refusal.too-many-tags": "Тегов в партии может быть не больше {0}.",
  "refusal.unread-result": "«{0}» не читается как результат и сохранено как есть.",
  "refusal.result-differs":
    "Результат в этой строке расходится с тем, что следует из остальной записи.",
  "refusal.result-without-reason":
    "Ходы обрываются до конца партии, поэтому результат засчитывается только с тегом Termination.",
  "refusal.plies-in-comment":
    "В этом комментарии есть пронумерованные ходы: возможно, пропущена закрывающая скобка.",
  "refusal.unconfirmed-move": "После «{0}» нет Done, поэтому ход не сделан.",
  "refusal.stray-action": "«{0}» записано не как действие. Пишите P0[1 Done].",
  "refusal.misspelt-action": "«{0}» — не действие. Возможно, это опечатка в {1}.",
  "refusal.open-comment": "Скобка { этого комментария не закрыта.",
  "refusal.open-variation": "Скобка ( этого варианта не закрыта.",
  "refusal.stray-bracket": "Эта скобка ) не закрывает ни один вариант.",
  "refusal.early-variation": "Вариант должен идти после хода, который он заменяет.",
  "refusal.too-deep": "Вложенность вариантов — не больше {0}.",
  "refusal.too-many-variations": "Вариантов в партии может быть не больше {0}.",
  "refusal.cut-short": "Партия обрывается до закрывающей скобки ): возможно, файл обрезан.",
  "refusal.not-hive": "GM[{0}] — другая игра. «Улей» — это GM[27].",
  "refusal.unknown-variant": "«{0}» — неизвестная нам разновидность «Улья».",
  "refusal.hive-ultimate": "hive-ultimate — свободная расстановка, её нельзя воспроизвести.",
  "refusal.no-position-text": "В этой игре нет записи позиции.",
  "refusal.starts-from-position": "Партию с заданной позиции нельзя записать как GameString.",
  "refusal.unknown-format": "«{0}» — не формат записи.",
  "refusal.hive-only": "В виде GameString записывается только «Улей».",
  "refusal.edited-position": "Позицию правили вручную, так что это уже не сыгранная партия.",
  "refusal.unreadable-action": "После «{0}» нужны фишка, столбец и ряд, например wS1 M 12.",
  "refusal.unknown-action": "«{0}» двигает фишку, но такое действие нам неизвестно.",
  "refusal.unsupported-undo":
    "В файле подтверждённый ход отменён через Undo; такое прочитать нельзя.",
} satisfies Catalog<typeof english>;
