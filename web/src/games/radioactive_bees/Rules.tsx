import type { JSX } from "preact";
import { Diagram } from "../../board/Diagram";
import { Bee } from "./art";
import { pileUp } from "./grid";
import { type English, shapes, type Words } from "./model";
import { boundsOf, Comb, Stack } from "./Stack";
import { LooseTile } from "./Supplies";

const usualValues = [0, 1, 3, 6, 10];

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

function Values({ caption }: { caption: string }): JSX.Element {
  return (
    <Diagram box={{ x: -46, y: -52, width: 452, height: 132 }} caption={caption}>
      {usualValues.map((value, rings) => (
        <g key={rings} transform={`translate(${rings * 90} 0)`}>
          <Bee rings={rings} queen={rings === usualValues.length - 1} />
          <text y="70" fill="currentColor" font-size="26" font-weight="700" text-anchor="middle">
            {value}
          </text>
        </g>
      ))}
    </Diagram>
  );
}

export function Rules({ t }: { t: Words }): JSX.Element {
  const house = (key: keyof English): JSX.Element => (
    <p>
      <strong>{t("rules.house")}</strong> {t(key)}
    </p>
  );
  return (
    <>
      <h2>{t("rules.tiles.title")}</h2>
      <p>{t("rules.tiles")}</p>
      <Shapes caption={t("rules.tiles.caption")} />
      {house("rules.tiles.house")}
      <h2>{t("rules.turn.title")}</h2>
      <p>{t("rules.turn")}</p>
      <p>{t("rules.cover")}</p>
      <Diagram box={boundsOf(3)} caption={t("rules.cover.caption")}>
        <Comb side={3} />
        <Stack pile={covering} side={3} queenRings={usualValues.length - 1} marksLast />
      </Diagram>
      {house("rules.turn.house")}
      <h2>{t("rules.rings.title")}</h2>
      <p>{t("rules.rings")}</p>
      <Values caption={t("rules.rings.caption")} />
      {house("rules.rings.house")}
      <h2>{t("rules.end.title")}</h2>
      <p>{t("rules.end")}</p>
      {house("rules.end.house")}
      <h2>{t("rules.controls.title")}</h2>
      <p>{t("rules.controls")}</p>
    </>
  );
}
