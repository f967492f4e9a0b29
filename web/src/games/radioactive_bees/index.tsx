import type { GameModule } from "../../board/contract";
import { Board } from "./Board";
import { type English, readLay, type View } from "./model";
import { Rules } from "./Rules";
import { describeOptions, explainResult } from "./summary";
import "./bees.css";
import "./supplies.css";

const radioactiveBees: GameModule<View, unknown, English> = {
  Board,
  Rules,
  describeOptions,
  explainResult,
  describe(entry, t) {
    const { cells, rings } = readLay(entry.text);
    const values = { cells: cells.join(", "), bee: cells[0] ?? "" };
    return t("said", { ...values, rings: t("rings", { count: rings }) });
  },
  label(entry, t) {
    const { cells, rings } = readLay(entry.text);
    const bee = t("move.bee", { cell: cells[0] ?? "" });
    // A narrow move list must not part the number from its word.
    return rings ? `${bee}, ${t("rings", { count: rings }).replace(" ", "\u00a0")}` : bee;
  },
};

export default radioactiveBees;
