import type { GameModule } from "../../board/contract";
import { Board } from "./Board";
import type { Details, English, View } from "./model";
import { Rules } from "./Rules";
import { describeOptions, explainResult } from "./summary";
import { describe } from "./words";
import "./hive.css";

const hive: GameModule<View, Details, English> = {
  Board,
  Rules,
  describeOptions,
  explainResult,
  describe,
  readsNotation: true,
  label: (entry, t) => (entry.piece ? entry.text : t("pass.label")),
};

export default hive;
