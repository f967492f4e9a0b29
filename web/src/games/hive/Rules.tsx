import { Fragment, type JSX } from "preact";
import { Diagram } from "../../board/Diagram";
import { boxAround } from "../../lib/geometry";
import { SKETCHES, type Sketch } from "./diagrams";
import { Arrow, At, Badge, Ring, Target } from "./marks";
import { BUGS, centre, keyOf, type Place, type Words } from "./model";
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

export function Rules({ t }: { t: Words }): JSX.Element {
  const section = (topic: Topic, Heading: "h2" | "h3"): JSX.Element => (
    <Fragment key={topic}>
      <Heading>{t(`title.${topic}`)}</Heading>
      <p>{t(`rules.${topic}`)}</p>
      <Figure topic={topic} t={t} />
    </Fragment>
  );
  return (
    <div class="hive-rules">
      {(["goal", "placing", "oneHive", "gates"] as const).map((topic) => section(topic, "h2"))}
      <h2>{t("title.bugs")}</h2>
      <p>{t("rules.bugs")}</p>
      {BUGS.map((bug) => section(bug, "h3"))}
      {section("throwing", "h2")}
      <h2>{t("title.draws")}</h2>
      <p>{t("rules.draws")}</p>
      <h2>{t("title.controls")}</h2>
      <p>{t("rules.pointer")}</p>
      <p>{t("rules.keyboard")}</p>
    </div>
  );
}
