import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Box, Point } from "../lib/geometry";
import { Button } from "../ui/Button";
import { type Camera, fitted, inSight, revealing, type Size, shows, zoomed } from "./camera";
import { swallowNextClick, TAP_SLOP } from "./drag";
import type { Grid } from "./grid";
import { keepOneTabStop, moveFocus } from "./roving";

interface Shot extends Camera {
  /** The person chose this one, so it stays until they press Fit. */
  chosen: boolean;
  glides: boolean;
}

/** What a Viewport shows of the board, and its pixels to a board unit. */
export const Sight = createContext({ box: { x: 0, y: 0, width: 0, height: 0 }, scale: 1 });

/** What a page draws over each Viewport that has a grid. */
export const Overlay = createContext<((grid: Grid) => ComponentChildren) | null>(null);

/** A board that could be this many times larger is fitted again, as after a jump to an early move. */
const SLACK = 1.25;

interface Room extends Size {
  /** It tells a resized window from a tray that has gained or lost a row. */
  windowHeight: number;
}

function useSize(element: { current: Element | null }): Room | null {
  const [size, setSize] = useState<Room | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const box = entry?.contentRect;
      if (box?.width && box.height)
        setSize({ width: box.width, height: box.height, windowHeight: innerHeight });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** Pans with one pointer and pinches with two. Returns the handler for a press. */
function useGestures(
  frame: { current: Element | null },
  steer: (change: (camera: Camera) => Camera) => void,
): (press: PointerEvent) => void {
  const pointers = useRef(new Map<number, Point>()).current;
  const moved = useRef(false);
  const local = (event: MouseEvent): Point => {
    const box = frame.current?.getBoundingClientRect();
    return { x: event.clientX - (box?.x ?? 0), y: event.clientY - (box?.y ?? 0) };
  };

  useEffect(() => {
    const move = (event: PointerEvent): void => {
      const from = pointers.get(event.pointerId);
      if (!from) return;
      const to = local(event);
      if (!moved.current && Math.hypot(to.x - from.x, to.y - from.y) < TAP_SLOP) return;
      moved.current = true;
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      const reach = (point: Point): number =>
        other ? Math.hypot(point.x - other.x, point.y - other.y) || 1 : 1;
      const share = other ? 0.5 : 1;
      const about = other ? { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 } : to;
      pointers.set(event.pointerId, to);
      steer(({ x, y, scale }) =>
        zoomed(
          { scale, x: x + share * (to.x - from.x), y: y + share * (to.y - from.y) },
          about,
          reach(to) / reach(from),
        ),
      );
    };
    const end = (event: PointerEvent): void => {
      if (pointers.delete(event.pointerId) && moved.current) swallowNextClick();
    };
    const wheel = (event: Event): void => {
      if (!(event instanceof WheelEvent)) return;
      event.preventDefault();
      steer((camera) => zoomed(camera, local(event), Math.exp(-event.deltaY / 500)));
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
    frame.current?.addEventListener("wheel", wheel, { signal, passive: false });
    return () => listening.abort();
  });

  return (press) => {
    if (!pointers.size) moved.current = false;
    pointers.set(press.pointerId, local(press));
  };
}

/**
 * A table that can be panned, pinched and fitted. It stays still while `bounds` is in sight, and
 * glides out when the game outgrows it. The keys + and - zoom, and 0 fits.
 */
export function Viewport(props: {
  bounds: Box;
  label: string;
  fitLabel: string;
  /** The most pixels to a board unit that fitting gives. */
  largest?: number;
  /** Fits again whenever this changes, as for a new round. */
  scene?: string | number;
  grid?: Grid;
  onBackground?(): void;
  children: ComponentChildren;
}): JSX.Element {
  const { bounds, largest = 0.9, scene } = props;
  const frame = useRef<HTMLDivElement>(null);
  const overlay = useContext(Overlay);
  const size = useSize(frame);
  const [shot, setShot] = useState<Shot | null>(null);
  const fit = (glides: boolean): void => {
    if (size) setShot({ ...fitted(bounds, size, largest), chosen: false, glides });
  };
  const steer = (change: (camera: Camera) => Camera): void =>
    setShot((old) => old && { ...change(old), chosen: true, glides: false });
  const hadKeyboard = Boolean(frame.current?.querySelector(":focus-visible"));
  const onPress = useGestures(frame, steer);

  useLayoutEffect(() => fit(shot !== null), [scene, size?.width]);
  useLayoutEffect(() => {
    if (shot && !shot.chosen) fit(true);
  }, [size?.windowHeight]);
  useLayoutEffect(() => {
    if (shot && size && !shot.chosen) {
      const tooSmall = fitted(bounds, size, largest).scale > SLACK * shot.scale;
      if (tooSmall || !shows(shot, bounds, size)) fit(true);
    }
    const stop = frame.current && keepOneTabStop(frame.current);
    // The keyboard would be sent back to the top of the page when its spot goes.
    if (hadKeyboard && document.activeElement === document.body)
      stop?.focus({ preventScroll: true });
  });

  const revealFocus = ({ target }: FocusEvent): void => {
    if (!shot?.chosen || !frame.current || !(target instanceof Element)) return;
    if (!target.matches(".spot:focus-visible")) return;
    const [box, edges] = [target.getBoundingClientRect(), frame.current.getBoundingClientRect()];
    steer((camera) => revealing(camera, box, edges));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!frame.current || !size || event.ctrlKey || event.metaKey) return;
    const factor = { "+": 1.25, "=": 1.25, "-": 0.8 }[event.key];
    if (factor)
      steer((camera) => zoomed(camera, { x: size.width / 2, y: size.height / 2 }, factor));
    if (event.key === "0") fit(true);
    if (event.key === "Escape") props.onBackground?.();
    moveFocus(frame.current, event);
  };

  return (
    <div class="viewport" ref={frame} onFocusIn={revealFocus}>
      <svg
        role="group"
        aria-label={props.label}
        onPointerDown={onPress}
        onKeyDown={onKeyDown}
        onClick={(event) => event.target === event.currentTarget && props.onBackground?.()}
      >
        {shot && size && (
          <g
            class={shot.glides ? "camera gliding" : "camera"}
            style={{ transform: `translate(${shot.x}px, ${shot.y}px) scale(${shot.scale})` }}
          >
            <Sight.Provider value={{ box: inSight(shot, size), scale: shot.scale }}>
              {props.children}
              {props.grid && overlay?.(props.grid)}
            </Sight.Provider>
          </g>
        )}
      </svg>
      {shot?.chosen && (
        <Button class="viewport-fit" label={props.fitLabel} onClick={() => fit(true)}>
          <svg width="22" height="22" viewBox="0 0 24 24" aria-hidden="true">
            <path
              d="M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
              fill="none"
              stroke="currentColor"
              stroke-width="2.2"
            />
          </svg>
        </Button>
      )}
    </div>
  );
}
