/** All that lies on the table: the pieces, the marks, and a spot for each place that can be tapped. */

import type { JSX } from "preact";
import { isNews } from "../../board/browsing";
import { Spot } from "../../board/Spot";
import { type Sketch, Stroke, Suggestions } from "../../board/Suggestions";
import { Icon } from "../../ui/Icon";
import { Arrow, At, Badge, CELL, flightPath, INSET, Ring, Target } from "./marks";
import {
  bugOf,
  centre,
  type Details,
  type HiveMove,
  keyOf,
  type Place,
  placeOf,
  placesInReach,
  type Stack,
  same,
  sideOf,
  stackAt,
  type View,
  type Words,
} from "./model";
import { Pieces } from "./Pieces";
import { ART, Tile } from "./Tile";
import type { Controls, HiveProps } from "./useControls";
import { premoveLabel, stackLabel, targetLabel } from "./words";

/** From this many neighbours on, a queen shows how many she has. */
const DANGEROUS_PRESSURE = 4;

function LastMove({ view, move }: { view: View; move: HiveMove }): JSX.Element | null {
  const { piece, from, to } = move;
  if (!piece || !to) return null;
  const thrower = placeOf(view, move.thrower);
  return (
    <g class="hive-last">
      {from && (
        <At place={from}>
          <path class="hive-left" d={INSET} />
          {!stackAt(view, from) && <Icon path={ART[bugOf(piece)].path} size={40} />}
        </At>
      )}
      <At place={to}>
        <Ring kind="last" />
      </At>
      {from && thrower && (
        <>
          <At place={thrower}>
            <Ring kind="thrower" />
          </At>
          <Arrow kind="last" from={from} over={thrower} to={to} />
        </>
      )}
    </g>
  );
}

/** A move that is not yet played: a hint, or the player's own plan. */
function Ghost(props: { view: View; move: Details; kind: "hint" | "plan" }): JSX.Element | null {
  const { view, move, kind } = props;
  const { piece, from, to } = move;
  if (!piece || !to) return null;
  return (
    <g class={`hive-${kind}`}>
      <At place={to}>
        {!stackAt(view, to) && (
          <g opacity="0.5">
            <Tile piece={piece} />
          </g>
        )}
        <Ring kind={kind} />
      </At>
      {from && <Arrow kind={kind} from={from} over={placeOf(view, move.thrower)} to={to} />}
    </g>
  );
}

/** A piece from the hand is shown in its place. One on the table has an arrow, and its thrower a ring. */
function sketch(view: View, move: HiveMove, rank: number): Sketch | undefined {
  const { piece, from, to } = move;
  if (!piece || !to) return undefined;
  if (!from) return { at: centre(to), outline: INSET, tile: <Tile piece={piece} /> };
  const over = placeOf(view, move.thrower);
  const trace = (
    <>
      {over && (
        <At place={over}>
          <path class="suggestion-line hive-throws" d={INSET} />
        </At>
      )}
      <Stroke path={flightPath({ from, over, to }, 16, rank === 1 ? 24 : 17)} />
    </>
  );
  return { at: centre(to), outline: INSET, trace, via: [from, over ?? from].map(centre) };
}

function StackBadges({ view, stack }: { view: View; stack: Stack }): JSX.Element {
  const queens = stack.pieces.filter((piece) => bugOf(piece) === "Q");
  const pressure = Math.max(0, ...queens.map((queen) => view.pressure[sideOf(queen)]));
  return (
    <At place={stack.at}>
      {stack.pieces.length > 1 && (
        <Badge kind="height" at={{ x: 28, y: -27 }} text={stack.pieces.length} />
      )}
      {queens
        .filter((queen) => queen !== stack.pieces[0])
        .map((queen, index) => (
          <g
            key={queen}
            data-buried={queen}
            transform={`translate(${-28 - 4 * index} ${-25 + 38 * index}) scale(0.4)`}
          >
            <Tile piece={queen} />
          </g>
        ))}
      {stack.pieces[0] === view.resting && <Badge kind="resting" at={{ x: 28, y: -27 }} text="z" />}
      {pressure >= DANGEROUS_PRESSURE && (
        <Badge kind="danger" at={{ x: 0, y: 38 }} text={`${pressure}/6`} />
      )}
    </At>
  );
}

function TargetSign({ view, move }: { view: View; move: HiveMove }): JSX.Element {
  const thrower = move.thrower && <Icon path={ART[bugOf(move.thrower)].path} size={38} />;
  return (
    <Target taken={Boolean(move.to && stackAt(view, move.to))}>
      {move.draws ? <text y="13">½</text> : thrower}
    </Target>
  );
}

function PlaceSpot(props: { view: View; place: Place; controls: Controls; t: Words }): JSX.Element {
  const { view, place, controls, t } = props;
  const stack = stackAt(view, place);
  const top = stack?.pieces[0];
  const target = controls.targets.find((move) => same(move.to, place));
  const movable = top !== undefined && controls.canMove(top);
  const selected = top !== undefined && top === controls.selected;
  const planned = controls.waiting && !stack ? controls.selected : undefined;
  const throws = top && controls.targets.some((move) => move.thrower === top);
  const idle = stack
    ? stackLabel(view, stack, movable, t)
    : planned && premoveLabel(view, planned, place, t);
  const label = target ? targetLabel(target, t) : idle;
  const look = movable ? "hive-movable" : planned ? "hive-plannable" : "hive-idle";
  return (
    <Spot
      id={keyOf(place)}
      at={centre(place)}
      outline={CELL}
      label={label ?? ""}
      pointerOnly={!label}
      pressed={movable && !target ? selected : undefined}
      class={target ? "hive-legal" : look}
      onActivate={() => controls.tapPlace(place)}
      onPointerDown={(event) => top && controls.press(event, top)}
    >
      {target && target !== controls.doubtful && <TargetSign view={view} move={target} />}
      {movable && !controls.selected && <path class="hive-free" d={INSET} />}
      {planned && <path class="hive-start" d={INSET} />}
      {selected && <Ring kind="selected" />}
      {throws && <Ring kind="thrower" />}
    </Spot>
  );
}

export function Field(props: HiveProps & { controls: Controls }): JSX.Element {
  const { view, controls, hint, t } = props;
  const last = props.log.at(-1);
  const { premove, doubtful } = controls;
  const plan = premove ? { ...premove, from: placeOf(view, premove.piece) } : doubtful;
  const places = placesInReach(view).filter((place) => controls.selected || stackAt(view, place));
  return (
    <>
      <g class="hive-drawing">
        {!view.stacks.length && <path class="hive-start" d={INSET} />}
        <Pieces
          view={view}
          last={last}
          fresh={isNews(props, last)}
          carried={controls.carried ?? null}
        />
        {last && <LastMove key={last.ply} view={view} move={last} />}
        {hint && <Ghost view={view} move={hint} kind="hint" />}
        {plan && <Ghost view={view} move={plan} kind="plan" />}
      </g>
      <g>
        {places.map((place) => (
          <PlaceSpot key={keyOf(place)} view={view} place={place} controls={controls} t={t} />
        ))}
      </g>
      <Suggestions
        of={props.suggestions}
        sketch={(move, rank) => sketch(view, move, rank)}
        taken={view.stacks.map(({ at }) => centre(at))}
        faint={Boolean(controls.selected)}
      />
      <g class="hive-drawing">
        {view.stacks.map((stack) => (
          <StackBadges key={keyOf(stack.at)} view={view} stack={stack} />
        ))}
      </g>
    </>
  );
}
