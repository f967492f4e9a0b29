import type { GameModule } from "../../board/contract";
import { Board } from "./Board";
import { type Details, type English, faceOf, spoken, type View } from "./model";
import { Rules } from "./Rules";
import { describeOptions, explainResult } from "./summary";
import "./triominos.css";
import "./rack.css";
import "./sheet.css";

const triominos: GameModule<View, Details, English> = {
  Board,
  Rules,
  describeOptions,
  explainResult,
  describe: (entry, t) =>
    entry.cell
      ? t("said.lay", { numbers: spoken(faceOf(entry)), x: entry.cell[0], y: entry.cell[1] })
      : t(entry.text === "draw" ? "said.draw" : "said.pass"),
  label: (entry, t) =>
    entry.tile ? spoken(entry.tile) : t(entry.text === "draw" ? "draw" : "pass"),
};

export default triominos;
