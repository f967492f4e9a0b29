import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

export default {
  title: "직접 두며 배우기",
  subtitle: "실제 게임판에서 한 수 한 수 직접 둡니다.",
  "course.hive": "하이브",
  "course.triominos": "트라이오미노스",
  "course.honeycombs": "허니콤스",
  "course.radioactive_bees": "방사능 벌",
  "about.hive": "모든 곤충과 이기는 법, 그리고 모기, 무당벌레, 공벌레.",
  "about.triominos": "숫자 맞추기, 뽑기, 육각형과 다리.",
  "about.honeycombs": "연결, 핵심 연결, 네 가지 능력, 경주와 퍼즐.",
  "about.radioactive_bees": "층, 덮기, 고리와 돌연변이 여왕벌.",
  length: "약 5분",
  progress: "{total}개 중 {count}개 완료",
  courses: "강좌",
  steps: "강좌의 단계",
  step: "{number} / {total}",
  done: "완료",
  missed: "규칙에는 맞지만 이번 과제는 아닙니다.",
  retry: "다시 하기",
  next: "다음",
  "end.step": "게임하기",
  "end.title": "강좌를 마쳤습니다!",
  "end.early": "한 판 해 볼까요?",
  "end.play": "1단계 봇과 대결하기",
  "end.resume": "강좌 마저 하기",
} satisfies Catalog<typeof en>;
