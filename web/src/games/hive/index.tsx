import type { GameModule } from "../../board/contract";
import { Board } from "./Board";
import type { Details, English, View } from "./model";
import { Rules } from "./Rules";
import { describe } from "./words";
import "./hive.css";

const hive: GameModule<View, Details, English> = {
  Board,
  Rules,
  describe,
  label: (entry, t) => (entry.piece ? entry.text : t("pass.label")),
};

export default hive;
