/** Draws the reader's arrows and marks over a board, and takes new ones. */

import type { JSX } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cell, cellAt, type Grid } from "../../../board/grid";
import { directions } from "../../../board/roving";
import { Sight } from "../../../board/Viewport";
import { arrowPath } from "../../../lib/geometry";
import { type Colour, type Drawing, isMark, placeOf } from "./drawings";

const RIGHT_BUTTON = 2;

export interface Pen {
  drawings: Drawing[];
  colour: Colour;
  /** While it is in hand, the board takes no moves. The right button draws at any time. */
  inHand: boolean;
  /** How to draw by keyboard, and where its cursor is. */
  help: string;
  tell(cell: Cell, what: string): void;
  draw(drawing: Drawing): void;
  putDown(): void;
}

function Shape({ grid, of, kind }: { grid: Grid; of: Drawing; kind: string }): JSX.Element {
  const [from, to] = [grid.centre(of.from), grid.centre(of.to)];
  const mark = isMark(of);
  const gap = Math.min(16, Math.hypot(to.x - from.x, to.y - from.y) / 8);
  const path = mark ? grid.outline(of.from) : arrowPath({ from, to }, [gap, gap], 22);
  return (
    <g
      class={kind}
      data-colour={of.colour}
      data-place={placeOf(of)}
      transform={mark ? `translate(${from.x} ${from.y})` : undefined}
    >
      <path d={path} />
      <path d={path} />
    </g>
  );
}

/** What the board itself calls the place under an element. */
function labelUnder(element?: Element | null): string {
  const { x = 0, y = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
  const under = document.elementsFromPoint(x + width / 2, y + height / 2);
  return under.map((each) => each.closest(".spot")?.ariaLabel).find(Boolean) ?? "";
}

export function Sketchpad({ grid, pen }: { grid: Grid; pen: Pen }): JSX.Element {
  const { box, scale } = useContext(Sight);
  const { colour, inHand } = pen;
  const layer = useRef<SVGGElement>(null);
  const surface = useRef<SVGRectElement>(null);
  const [begun, begin] = useState<Cell | null>(null);
  const [cursor, setCursor] = useState<Cell | null>(null);
  const latest = useRef({ box, scale, grid, pen });
  latest.current = { box, scale, grid, pen };

  useEffect(() => {
    const svg = layer.current?.ownerSVGElement as SVGSVGElement;
    const mounted = new AbortController();
    const cellOf = ({ clientX, clientY }: PointerEvent): Cell => {
      const { box, scale, grid } = latest.current;
      const { x, y } = svg.getBoundingClientRect();
      return cellAt(grid, { x: box.x + (clientX - x) / scale, y: box.y + (clientY - y) / scale });
    };
    let stroke: { pointer: number; from: Cell } | null = null;
    function press(event: PointerEvent): void {
      if (event.button !== RIGHT_BUTTON && !latest.current.pen.inHand) return;
      event.stopPropagation();
      if (stroke) return;
      stroke = { pointer: event.pointerId, from: cellOf(event) };
      begin(stroke.from);
      setCursor(stroke.from);
    }
    function follow(event: PointerEvent): void {
      if (event.pointerId !== stroke?.pointer) return;
      setCursor(cellOf(event));
      if (event.type === "pointermove") return;
      const { pen } = latest.current;
      if (event.type === "pointerup")
        pen.draw({ colour: pen.colour, from: stroke.from, to: cellOf(event) });
      stroke = null;
      begin(null);
      setCursor(null);
    }
    const options = { signal: mounted.signal, capture: true };
    svg.addEventListener("pointerdown", press, options);
    svg.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    for (const type of ["pointermove", "pointerup", "pointercancel"] as const)
      addEventListener(type, follow, options);
    return () => mounted.abort();
  }, []);

  useLayoutEffect(() => {
    begin(null);
    setCursor(null);
    surface.current?.focus({ preventScroll: true });
  }, [inHand]);
  useEffect(() => {
    if (cursor && inHand) pen.tell(cursor, labelUnder(layer.current?.querySelector(".pen-cursor")));
  }, [`${cursor}`]);

  const middle = (): Cell => cellAt(grid, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  function isInSight(cell: Cell): boolean {
    const { x, y } = grid.centre(cell);
    return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  }
  function onKeyDown(event: KeyboardEvent): void {
    const at = cursor && isInSight(cursor) ? cursor : middle();
    const direction = directions[event.key];
    const confirms = event.key === "Enter" || event.key === " ";
    if (!direction && !confirms && event.key !== "Escape") return;
    event.preventDefault();
    const next = direction ? grid.step(at, ...direction) : at;
    setCursor(isInSight(next) ? next : at);
    if (direction) return;
    if (confirms && begun) pen.draw({ colour, from: begun, to: at });
    if (!confirms && !begun) pen.putDown();
    begin(confirms && !begun ? at : null);
  }

  return (
    <g ref={layer} class="drawings">
      {pen.drawings.map((each) => (
        <Shape key={placeOf(each)} grid={grid} of={each} kind="drawing" />
      ))}
      {begun && cursor && (
        <Shape grid={grid} of={{ colour, from: begun, to: cursor }} kind="drawing-begun" />
      )}
      {inHand && cursor && (
        <Shape grid={grid} of={{ colour, from: cursor, to: cursor }} kind="pen-cursor" />
      )}
      {inHand && (
        // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes the arrow keys
        <rect
          {...box}
          ref={surface}
          class="pen-surface"
          role="application"
          tabindex={0}
          aria-label={pen.help}
          onKeyDown={onKeyDown}
          onFocus={({ currentTarget }) =>
            currentTarget.matches(":focus-visible") && !begun && setCursor(middle())
          }
        />
      )}
    </g>
  );
}
