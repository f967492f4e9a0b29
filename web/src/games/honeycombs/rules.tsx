/** The three rules pages. */

import type { JSX } from "preact";
import type { RulesProps } from "../../board/contract";
import { Diagram } from "../../board/Diagram";
import { TableOptions } from "../../board/TableOptions";
import { PowerMark, SymbolBadge } from "./art";
import { Comb, combBox } from "./Comb";
import { describeRace, describeTiles, hasOwnTiles, limitsOf } from "./summary";
import "./honeycombs.css";
import { type English, type LaidTile, letterOn, SIDES } from "./model";
import { bud, flower } from "./samples";
import { symbolInWords } from "./words";

type Key = keyof English;
type Page = RulesProps<English>;

const SYMBOLS = "fjhdbw";

const mismatch: LaidTile[] = [
  { face: "ffdfdj", at: [0, 0], mismatched: 0b10 },
  { face: "jdhbdd", at: [0, 1] },
  { face: "bbhjhj", at: [1, 0], mismatched: 0b10000, dropped: true },
];

const chain: LaidTile[] = [
  { face: "ffdfdj", at: [0, 0], single: 0b10 },
  { face: "jdwbdf", at: [-1, 0] },
  { face: "dbjjdj", at: [0, -1] },
  { face: "dhbjfd", at: [1, 0], single: 0b10010 },
  { face: "fdhjhj", at: [2, 0], single: 0b10000, dropped: true },
];

function Example(props: { tiles: LaidTile[]; caption: string }): JSX.Element {
  return (
    <Diagram
      box={combBox(
        props.tiles.map((tile) => tile.at),
        64,
      )}
      caption={props.caption}
    >
      <Comb tiles={props.tiles} />
    </Diagram>
  );
}

/** A paragraph, which may end in a rule of our own. */
function Rule({ t, options, text, house }: Page & { text?: Key; house?: Key }): JSX.Element {
  const limits = limitsOf(options);
  return (
    <p>
      {text && t(text, limits)} {house && <span class="hc-house">{t("rules.house")}</span>}{" "}
      {house && t(house, limits)}
    </p>
  );
}

function Tiles({ t, options }: Page): JSX.Element {
  return (
    <>
      <h2>{t("rules.tiles.title")}</h2>
      <Rule
        t={t}
        text="rules.tiles"
        house={hasOwnTiles(options) ? "rules.tiles.own" : "rules.tiles.house"}
      />
      <ul class="hc-legend">
        {SIDES.map((side) => (
          <li key={side}>
            <SymbolBadge letter={letterOn(SYMBOLS, side)} />
            {symbolInWords(SYMBOLS, side, t)}
          </li>
        ))}
      </ul>
      <Rule t={t} text="rules.points" />
      <Example tiles={bud(3)} caption={t("rules.matches.caption")} />
      <Example tiles={flower} caption={t("rules.core.caption")} />
    </>
  );
}

function Controls({ t, own }: Page & { own: Key }): JSX.Element {
  return (
    <>
      <h2>{t("rules.controls.title")}</h2>
      <Rule t={t} text="rules.controls" />
      <Rule t={t} text={own} />
      <Rule t={t} text="rules.keys" />
    </>
  );
}

function Tidying({ t }: Page): JSX.Element {
  return (
    <>
      <h2>{t("rules.tidy.title")}</h2>
      <Rule t={t} text="rules.tidy" house="rules.tidy.house" />
      <Example tiles={mismatch} caption={t("rules.mismatch.caption")} />
    </>
  );
}

export function TurnsRules({ t, options }: Page): JSX.Element {
  return (
    <>
      {options && <TableOptions phrases={describeTiles(options, t)} />}
      <Rule t={t} text="rules.turns.aim" />
      <Tiles t={t} options={options} />
      <h2>{t("rules.play.title")}</h2>
      <Rule t={t} text="rules.turns.deal" house="rules.turns.deal.house" />
      <Rule t={t} text="rules.turns.turn" />
      <Rule t={t} text="rules.turns.end" house="rules.turns.end.house" />
      <h2>{t("rules.powers.title")}</h2>
      <ul class="hc-powers">
        {(["double", "wild", "steal", "extra"] as const).map((power) => (
          <li key={power}>
            <svg class="hc-badge" viewBox="-17 -17 34 34" aria-hidden="true">
              <PowerMark power={power} />
            </svg>
            <Rule
              t={t}
              text={`rules.${power}`}
              house={power === "extra" ? "rules.extra.house" : undefined}
            />
          </li>
        ))}
      </ul>
      <Rule t={t} text="rules.turns.ordinary" house="rules.turns.pause" />
      <Controls t={t} own="rules.controls.turns" />
      <Rule t={t} text="rules.trying" />
    </>
  );
}

export function RaceRules({ t, options }: Page): JSX.Element {
  return (
    <>
      {options && <TableOptions phrases={describeRace(options, t)} />}
      <Rule t={t} text="rules.race.aim" />
      <Tiles t={t} options={options} />
      <h2>{t("rules.play.title")}</h2>
      <Rule t={t} text="rules.race.deal" />
      <Rule t={t} options={options} text="rules.race.call" house="rules.race.call.house" />
      <Rule t={t} text="rules.race.single" house="rules.race.single.house" />
      <Example tiles={chain} caption={t("rules.single.caption")} />
      <Rule t={t} options={options} text="rules.race.end" />
      {!options && <Rule t={t} text="rules.race.optional" />}
      <Tidying t={t} />
      <Controls t={t} own="rules.controls.building" />
    </>
  );
}

export function PuzzleRules({ t, options }: Page): JSX.Element {
  return (
    <>
      {options && <TableOptions phrases={describeTiles(options, t)} />}
      <Rule t={t} text="rules.puzzle.aim" />
      <Tiles t={t} options={options} />
      <h2>{t("rules.play.title")}</h2>
      <Rule t={t} text="rules.puzzle.play" />
      <Rule t={t} text="rules.puzzle.end" house="rules.puzzle.end.house" />
      <Tidying t={t} />
      <Controls t={t} own="rules.controls.building" />
    </>
  );
}
