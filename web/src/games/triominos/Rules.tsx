import type { JSX } from "preact";
import type { RulesProps } from "../../board/contract";
import { Diagram } from "../../board/Diagram";
import { TableOptions } from "../../board/TableOptions";
import { boxAround } from "../../lib/geometry";
import { bridge, hexagon, match } from "./examples";
import type { Cell, English } from "./model";
import { DEFAULTS, describeOptions } from "./summary";
import { centreOf, LaidTile, moveTo, outline, pointsUp } from "./Tile";

function Example({ cells, caption }: { cells: Cell[]; caption: string }): JSX.Element {
  const last = cells.at(-1);
  return (
    <Diagram box={boxAround(cells.map(centreOf), 66)} caption={caption}>
      {cells.map((cell) => (
        <LaidTile key={cell} cell={cell} />
      ))}
      {last && <path class="tri-last-rim" transform={moveTo(last)} d={outline(pointsUp(last))} />}
    </Diagram>
  );
}

export function Rules({ t, options }: RulesProps<English>): JSX.Element {
  const { rules, target } = { ...DEFAULTS, ...options };
  const rule = (key: keyof English, house?: keyof English): JSX.Element => (
    <p>
      {t(key)}{" "}
      {house && (
        <>
          <strong>{t("rules.house")}</strong> {t(house)}
        </>
      )}
    </p>
  );
  const variant = (topic: "well" | "bonus" | "round"): JSX.Element =>
    rules === "european"
      ? rule(`rules.${topic}.european`)
      : rule(`rules.${topic}`, `rules.${topic}.house`);
  return (
    <>
      {options && <TableOptions phrases={describeOptions(options, t)} />}
      <h2>{t("rules.aim.title")}</h2>
      <p>
        {t("rules.aim", { target })} {!options && t("rules.aim.optional")}
      </p>
      <h2>{t("rules.opening.title")}</h2>
      {rule("rules.opening", "rules.opening.house")}
      <h2>{t("rules.turn.title")}</h2>
      {rule("rules.turn")}
      <Example cells={match} caption={t("rules.turn.caption")} />
      {variant("well")}
      <h2>{t("rules.bonus.title")}</h2>
      {variant("bonus")}
      <Example cells={bridge} caption={t("rules.bridge.caption")} />
      <Example cells={hexagon} caption={t("rules.hexagon.caption")} />
      <h2>{t("rules.round.title")}</h2>
      {variant("round")}
      <h2>{t("rules.end.title")}</h2>
      {rule("rules.end", "rules.end.house")}
      {!options && (
        <>
          <h2>{t("rules.european.title")}</h2>
          {rule("rules.european")}
        </>
      )}
      <h2>{t("rules.controls.title")}</h2>
      {rule("rules.controls")}
      {rule("rules.trying")}
    </>
  );
}
