import type { Catalog } from "../translate";
import type english from "./en";

export default {
  more: "더 보기",
  atLine: "{line}번째 줄",
  atPly: "{ply}수",
  plies: "{count}수",
  unfinished: "끝나지 않음",
  finished: "끝남",

  "refusal.no-game": "이 파일에는 대국이 없습니다.",
  "refusal.not-a-record": "“{0}”: PGN, SGF, GameString 기보의 일부가 아닙니다.",
  "refusal.unknown-game": "“{0}”: 그런 게임은 없습니다.",
  "refusal.bad-tag": '“{0}”: 완전한 태그가 아닙니다. [Key "value"] 형식으로 쓰세요.',
  "refusal.too-many-tags": "태그는 한 대국에 {0}개까지입니다.",
  "refusal.unread-result": "“{0}”: 결과로 읽을 수 없어 적힌 그대로 둡니다.",
  "refusal.result-differs": "이 줄의 결과가 기보의 나머지에서 나온 결과와 다릅니다.",
  "refusal.result-without-reason":
    "수가 끝까지 이어지지 않으므로, 결과는 Termination 태그가 있어야 인정됩니다.",
  "refusal.plies-in-comment":
    "이 주석에 번호가 붙은 수가 있습니다. 닫는 중괄호가 빠졌을 수 있습니다.",
  "refusal.unconfirmed-move": "“{0}”: 뒤에 Done이 없어 두지 않은 수입니다.",
  "refusal.stray-action": "“{0}”: 동작의 형식이 아닙니다. P0[1 Done]처럼 적으세요.",
  "refusal.misspelt-action": "“{0}”: 없는 동작입니다. {1}의 오타일 수 있습니다.",
  "refusal.open-comment": "이 주석의 { 괄호가 닫히지 않았습니다.",
  "refusal.open-variation": "이 변화도의 ( 괄호가 닫히지 않았습니다.",
  "refusal.stray-bracket": "이 ) 괄호로 닫을 변화도가 없습니다.",
  "refusal.early-variation": "변화도는 대신할 수의 뒤에 와야 합니다.",
  "refusal.too-deep": "변화도는 {0}단계까지만 겹칠 수 있습니다.",
  "refusal.too-many-variations": "변화도는 한 대국에 {0}개까지입니다.",
  "refusal.cut-short": "닫는 ) 괄호 전에 대국이 끝납니다. 파일이 잘렸을 수 있습니다.",
  "refusal.not-hive": "GM[{0}]: 다른 게임입니다. 하이브는 GM[27]입니다.",
  "refusal.unknown-variant": "“{0}”: 알 수 없는 하이브 종류입니다.",
  "refusal.hive-ultimate": "hive-ultimate는 말을 자유롭게 놓는 방식이라 재생할 수 없습니다.",
  "refusal.no-position-text": "이 게임에는 배치 표기법이 없습니다.",
  "refusal.starts-from-position": "배치에서 시작한 게임은 GameString으로 쓸 수 없습니다.",
  "refusal.unknown-format": "“{0}”은(는) 기보 형식이 아닙니다.",
  "refusal.hive-only": "GameString으로는 하이브만 쓸 수 있습니다.",
  "refusal.edited-position": "배치를 직접 고쳤으므로 실제로 둔 대국이 아닙니다.",
  "refusal.unreadable-action": "“{0}”에는 wS1 M 12처럼 말, 열, 행이 필요합니다.",
  "refusal.unknown-action": "“{0}”: 말을 움직이지만 알 수 없는 동작입니다.",
  "refusal.unsupported-undo": "확정된 수를 Undo로 무른 파일은 읽을 수 없습니다.",
} satisfies Catalog<typeof english>;
