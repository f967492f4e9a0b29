import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

export default {
  backup: "백업",
  contents:
    "파일 하나에 이 브라우저의 모든 것이 담깁니다: 게임, 분석, 컬렉션, 설정, 강좌와 퍼즐의 진행 상황.",
  seats: "서버의 게임은 서버에 남습니다. 파일에 내 자리의 열쇠가 들어 있으니 남에게 주지 마세요.",
  merges: "가져오기는 기존 내용에 더할 뿐 아무것도 지우지 않습니다.",
  export: "모두 내보내기",
  import: "파일 가져오기…",
  imported: "가져왔습니다. 추가되거나 갱신된 게임: {tables}개. 분석: {analyses}개.",
  device: "이 기기",
  saved: "Waggle이 저장되어 있어 네트워크 없이도 됩니다.",
  unsaved: "Waggle이 아직 저장되지 않아 네트워크가 필요합니다.",
  unsavable:
    "이 브라우저는 Waggle을 오프라인용으로 저장할 수 없습니다. https 주소와 일반 창이 필요합니다.",
  persists: "직접 지우기 전까지 브라우저가 게임을 보관합니다.",
  mayClear: "공간이 부족하거나 오래 방문하지 않으면 브라우저가 게임을 지울 수 있습니다.",
  ask: "보관 요청하기",
  declined: "브라우저가 거절했습니다. Waggle을 앱으로 설치하면 허용될 가능성이 높습니다.",
  used: "사용 중인 공간: {size}",
} satisfies Catalog<typeof en>;
