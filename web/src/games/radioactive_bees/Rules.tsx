import type { JSX } from "preact";
import type { RulesProps } from "../../board/contract";
import { Diagram } from "../../board/Diagram";
import { TableOptions } from "../../board/TableOptions";
import { Bee } from "./art";
import { pileUp } from "./grid";
import { type English, shapes } from "./model";
import { boundsOf, Comb, Stack } from "./Stack";
import { LooseTile } from "./Supplies";
import { describeOptions, settingsOf } from "./summary";

/** More rings than any bee of the example has. */
const EXAMPLE_QUEEN = 4;

const covering = pileUp([
  { seat: 0, cells: ["a1", "a2", "a3"], rings: 0 },
  { seat: 1, cells: ["c1", "b1", "b2"], rings: 1 },
  { seat: 0, cells: ["c5", "b3", "b4"], rings: 0 },
  { seat: 1, cells: ["c2", "c3", "c4"], rings: 2 },
  { seat: 0, cells: ["d1", "e1", "d2"], rings: 0 },
  { seat: 1, cells: ["d4", "d3", "e3"], rings: 0 },
  { seat: 0, cells: ["d3", "c2", "d2"], rings: 1 },
]);

function Shapes({ caption }: { caption: string }): JSX.Element {
  return (
    <Diagram box={{ x: -60, y: -60, width: 760, height: 210 }} caption={caption}>
      {shapes.map((shape, index) => (
        <g key={shape} transform={`translate(${[0, 210, 460][index]} 0)`}>
          <LooseTile kind={{ shape, rings: 0 }} seat={index} />
        </g>
      ))}
    </Diagram>
  );
}

function Values({ values, caption }: { values: number[]; caption: string }): JSX.Element {
  return (
    <Diagram box={{ x: -46, y: -52, width: 90 * values.length + 2, height: 132 }} caption={caption}>
      {values.map((value, rings) => (
        <g key={rings} transform={`translate(${rings * 90} 0)`}>
          <Bee rings={rings} queen={rings === values.length - 1} />
          <text y="70" fill="currentColor" font-size="26" font-weight="700" text-anchor="middle">
            {value}
          </text>
        </g>
      ))}
    </Diagram>
  );
}

export function Rules({ t, options }: RulesProps<English>): JSX.Element {
  const { side, values } = settingsOf(options);
  const worth = { values: values.join(", "), rings: values.length - 1 };
  const house = (key: keyof English, optional?: keyof English): JSX.Element => (
    <p>
      <strong>{t("rules.house")}</strong> {t(key, { side })} {!options && optional && t(optional)}
    </p>
  );
  return (
    <>
      {options && <TableOptions phrases={describeOptions(options, t)} />}
      <h2>{t("rules.tiles.title")}</h2>
      <p>{t("rules.tiles")}</p>
      <Shapes caption={t("rules.tiles.caption")} />
      {house("rules.tiles.house", "rules.tiles.optional")}
      <h2>{t("rules.turn.title")}</h2>
      <p>{t("rules.turn")}</p>
      <p>{t("rules.cover")}</p>
      <Diagram box={boundsOf(3)} caption={t("rules.cover.caption")}>
        <Comb side={3} />
        <Stack pile={covering} side={3} queenRings={EXAMPLE_QUEEN} marksLast />
      </Diagram>
      {house("rules.turn.house")}
      <h2>{t("rules.rings.title")}</h2>
      <p>{t("rules.rings")}</p>
      <Values values={values} caption={t("rules.rings.caption", worth)} />
      {options ? house("rules.rings.next") : house("rules.rings.house", "rules.rings.next")}
      <h2>{t("rules.end.title")}</h2>
      <p>{t("rules.end")}</p>
      {house("rules.end.house")}
      <h2>{t("rules.controls.title")}</h2>
      <p>{t("rules.controls")}</p>
      <p>{t("rules.premove")}</p>
    </>
  );
}
