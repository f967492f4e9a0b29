import { Fragment, type JSX } from "preact";
import type { RulesProps } from "../../board/contract";
import { Diagram } from "../../board/Diagram";
import { TableOptions } from "../../board/TableOptions";
import { boxAround } from "../../lib/geometry";
import { SKETCHES, type Sketch } from "./diagrams";
import { Arrow, At, Badge, Ring, Target } from "./marks";
import { BUGS, type Bug, centre, type English, keyOf, type Place, type Words } from "./model";
import { bugList, describeOptions, EXPANSIONS, settingsOf } from "./summary";
import { Tile } from "./Tile";

type Topic = keyof typeof SKETCHES;

function Sign({ sign, taken }: { sign: string; taken: boolean }): JSX.Element | null {
  if (sign === "*") return <Ring kind="selected" />;
  if (sign === "!") return <Ring kind="thrower" />;
  if (sign === "o") return <Target taken={taken} />;
  if (sign === "x") return <path class="hive-cross" d="M-15-15L15 15M15-15L-15 15" />;
  return sign ? <Badge kind="height" at={{ x: 0, y: taken ? -38 : 0 }} text={sign} /> : null;
}

function Figure({ topic, t }: { topic: Topic; t: Words }): JSX.Element {
  const { rows, arrows = [] }: Sketch = SKETCHES[topic];
  const cells = rows
    .flatMap((row, r) => row.split(" ").map((code, q) => ({ code, place: [q, r] as Place })))
    .filter(({ code }) => code !== ".");
  const pieces = cells.filter(({ code }) => code.length > 1);
  const box = boxAround(
    cells.map(({ place }) => centre(place)),
    56,
  );
  return (
    <Diagram box={box} caption={t(`figure.${topic}`)}>
      {pieces.map(({ code, place }) => (
        <At key={keyOf(place)} place={place}>
          <Tile piece={code.slice(0, 2)} />
        </At>
      ))}
      {cells.map(({ code, place }) => (
        <At key={keyOf(place)} place={place}>
          <Sign sign={code.length > 1 ? code.slice(2) : code} taken={code.length > 1} />
        </At>
      ))}
      {arrows.map((arrow) => (
        <Arrow key={keyOf(arrow.to)} kind="hint" {...arrow} />
      ))}
    </Diagram>
  );
}

export function Rules({ t, options }: RulesProps<English>): JSX.Element {
  const table = options && settingsOf(options);
  const expansions = table?.expansions ?? [...EXPANSIONS];
  const leftOut: Bug[] = EXPANSIONS.filter((bug) => !expansions.includes(bug));
  const section = (topic: Topic, Heading: "h2" | "h3", more?: string): JSX.Element => (
    <Fragment key={topic}>
      <Heading>{t(`title.${topic}`)}</Heading>
      <p>
        {t(`rules.${topic}`)} {more}
      </p>
      <Figure topic={topic} t={t} />
    </Fragment>
  );
  return (
    <div class="hive-rules">
      {options && <TableOptions phrases={describeOptions(options, t)} />}
      {section("goal", "h2")}
      {section("placing", "h2", table?.tournament === false ? "" : t("rules.placing.tournament"))}
      {section("oneHive", "h2")}
      {section("gates", "h2")}
      <h2>{t("title.bugs")}</h2>
      <p>
        {t("rules.bugs")} {!table && t("rules.bugs.optional")}
        {table && expansions.length > 0 && t("rules.bugs.added", { bugs: bugList(expansions, t) })}
      </p>
      {BUGS.filter((bug) => !leftOut.includes(bug)).map((bug) => section(bug, "h3"))}
      {expansions.includes("P") && section("throwing", "h2")}
      <h2>{t("title.draws")}</h2>
      <p>
        {t(table?.repetitionDraws === false ? "rules.draws.noRepetition" : "rules.draws")}{" "}
        {!table && t("rules.draws.optional")}
      </p>
      <h2>{t("title.controls")}</h2>
      <p>{t("rules.pointer")}</p>
      <p>{t("rules.premove")}</p>
      <p>{t("rules.keyboard")}</p>
    </div>
  );
}
