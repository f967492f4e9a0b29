import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

const ko: Catalog<typeof en> = {
  title: "배치 편집기",
  "advice.pick": "손이나 판 위의 말을 고르거나 끌어 보세요.",
  "advice.put": "놓을 칸을 고르세요. 다른 말이 있으면 그 위에 올라갑니다.",
  over: "이 배치에서는 게임이 끝났습니다.",
  remove: "빼기",
  movedLast: "직전에 움직임",
  undo: "되돌리기",
  clear: "판 비우기",
  toMove: "둘 차례",
  actions: "이 배치로",
  analyse: "분석하기",
  playBot: "봇과 두기",
  playFriend: "친구와 두기",
  notation: "HOP",
  copyLink: "링크 복사",
  link: "이 배치의 링크",
  savePicture: "그림 저장",
  noPicture: "이 브라우저에서 그림을 만들지 못했습니다.",
  paste: "HOP 붙여넣기",
  open: "열기",
};

export default ko;
