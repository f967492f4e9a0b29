import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

export default {
  board: "게임판",
  fit: "게임판 전체 보기",
  hand: "내 타일",
  "hand.empty": "타일을 모두 놓았습니다.",
  held: "{count}개 남음",
  "no-room": "지금은 놓을 곳 없음",
  rings: "고리 {count}개",
  points: "{count}점",
  "points.short": "{count}점",
  round: "{round}라운드",
  next: "계속",
  layer: "{layer}층에 놓으세요",
  "layer.none": "놓을 수 있는 타일이 없습니다",
  "ask.pick": "타일을 고르세요.",
  "ask.cell": "벌이 놓일 칸을 고르세요.",
  "ask.other": "이 층에는 그 타일을 놓을 곳이 없습니다.",
  covers: "벌 {count}마리를 덮음",
  "covers.none": "덮는 벌 없음",
  turn: "돌리기",
  flip: "뒤집기",
  confirm: "놓기",
  "cell.empty": "{cell}, 빈칸",
  "cell.tile": "{cell}, {layer}층, {name}의 타일",
  "cell.bee": "{cell}, {layer}층, {name}의 벌, 고리 {count}개",
  "cell.takes": "내 벌을 놓을 수 있음",
  said: "{cells}에 타일을 놓음, 벌은 {bee}, {rings}",
  "word.triangle": "삼각형",
  "word.angle": "꺾인형",
  "word.line": "일자형",
  "word.ring": "고리",
  "word.rings": "고리",
  "note.bee-covered": "{0}의 벌이 덮임",
  "note.round-over": "{0}라운드 종료",
  "note.rings": "{0}: 새 고리 {1}개",
  "note.queen": "돌연변이 여왕벌 탄생",
  "note.all-bees": "모든 벌",
  "refusal.bad-move": "이 게임에 없는 수입니다.",
  "refusal.not-a-shape": "타일은 삼각형, 꺾인형, 일자형으로 이어진 세 칸을 덮습니다.",
  "refusal.bee-in-middle": "꺾인형과 일자형의 벌은 끝 칸에 있습니다.",
  "refusal.not-flat": "타일은 평평하게 놓여야 하므로 세 칸의 높이가 같아야 합니다.",
  "refusal.covers-whole-tile": "타일은 두 개 이상의 타일 위에 걸쳐야 합니다.",
  "refusal.not-in-hand": "고리가 {1}개인 {0} 타일이 없습니다.",
  "refusal.lower-layer": "아직 {0}층에 놓을 수 있는 타일이 있으므로 그 층에 놓아야 합니다.",
  "refusal.cannot-pass": "놓을 수 있으면 반드시 놓아야 하고, 놓을 수 없으면 차례를 건너뜁니다.",
  "refusal.unreadable-move":
    "수로 읽을 수 없습니다: “{0}”. d4-c4-d5처럼, 고리가 두 개인 벌은 d4-c4-d5+2처럼 쓰세요.",
  "refusal.off-board": "세 칸이 모두 게임판 안에 있어야 합니다.",
  "rules.house": "하우스 룰:",
  "rules.tiles.title": "타일",
  "rules.tiles":
    "2~4명이 육각형 게임판에 타일을 쌓으며 자기 벌이 덮이지 않게 합니다. 타일은 세 칸을 덮고 벌 한 마리가 있으며, 돌리거나 뒤집을 수 있습니다. 두 명이면 각자 삼각형 3개, 꺾인형 6개, 일자형 9개를, 세 명이면 2, 4, 6개를, 네 명이면 2, 3, 4개를 가집니다.",
  "rules.tiles.caption": "삼각형, 꺾인형, 일자형. 사람마다 색과 문양이 다릅니다.",
  "rules.tiles.house":
    "벌은 타일의 끝 칸에 있고, 삼각형에서는 어느 칸이든 됩니다. 게임판의 한 변은 네 칸이며 세 칸이나 다섯 칸으로 바꿀 수 있습니다.",
  "rules.turn.title": "차례",
  "rules.turn":
    "내 타일 중 하나라도 들어가는 가장 낮은 층에 타일 하나를 평평하게 놓습니다. 2층부터는 두 개 이상의 타일 위에 걸쳐야 합니다.",
  "rules.cover":
    "다른 사람의 벌을 덮으면 그 벌의 주인이 벌의 가치만큼 점수를 얻습니다. 자기 벌을 덮으면 점수가 없습니다.",
  "rules.cover.caption":
    "1층이 찼으므로 테두리가 있는 타일은 세 타일에 걸쳐 2층에 놓입니다. 타일의 숫자는 층을 뜻합니다.",
  "rules.turn.house": "놓을 수 없으면 차례를 건너뛰고, 나중에 놓을 수 있게 되면 다시 놓습니다.",
  "rules.rings.title": "고리",
  "rules.rings":
    "아무도 놓을 수 없으면 라운드가 끝납니다. 덮이지 않은 벌은 고리를 하나씩 얻어 계속 지니고, 타일은 모두 주인에게 돌아갑니다. 고리가 많을수록 벌의 가치가 높습니다.",
  "rules.rings.caption":
    "고리가 0개부터 4개까지인 벌은 각각 0, 1, 3, 6, 10점입니다. 네 번째 고리를 얻으면 여왕벌이 됩니다.",
  "rules.rings.house":
    "이 점수는 자체적으로 정한 것이며, 가지고 있는 게임에 맞게 바꿀 수 있습니다. 다음 라운드는 다음 사람이 시작합니다.",
  "rules.end.title": "게임 종료",
  "rules.end":
    "벌이 마지막 고리를 얻어 돌연변이 여왕벌이 된 라운드로 게임이 끝납니다. 각자 자기 벌의 가치를 모두 더하고, 총점이 가장 높은 사람이 이깁니다.",
  "rules.end.house": "동점이면 공동 우승입니다.",
  "rules.controls.title": "조작 방법",
  "rules.controls":
    "타일을 누른 뒤 벌이 놓일 칸을 누르거나 그 칸으로 끌어 놓으세요. 원하는 대로 돌리거나 뒤집은 다음 놓기를 누르거나 벌을 한 번 더 누릅니다. 키보드로는 Enter로 타일을 고르고, 화살표로 이동해 Enter로 칸을 정합니다. R은 돌리기, F는 뒤집기이며, Enter를 다시 누르면 놓고 Esc는 취소합니다.",
} satisfies Catalog<typeof en>;
