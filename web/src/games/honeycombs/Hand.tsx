/** Loose tiles to choose from or drag: one tab stop, with the arrow keys between them. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { startDrag } from "../../board/drag";
import { NewMark } from "../../board/NewMark";
import { focusSpot } from "../../board/Spot";
import { Ranks, type Suggestion } from "../../board/Suggestions";
import { LooseTile } from "./art";
import { type Details, type Tile, tileName, type Words } from "./model";
import { tileInWords } from "./words";

/** The `data-spot` of the hand, for a tile that is dragged back to it. */
export const HAND_SPOT = "hand";

export interface HandTile extends Tile {
  /** It has no place just now. */
  idle?: boolean;
}

export interface Carrier {
  onLift(tile: Tile): void;
  onDrop(tile: Tile, spot: string | null): void;
  onCancel?(): void;
}

/** Starts drags that end in the latest handlers, as the table may change while a tile is in the air. */
export function useCarry(carrier: Carrier): (tile: Tile, press: PointerEvent) => void {
  const latest = useRef(carrier);
  latest.current = carrier;
  return (tile, press) =>
    startDrag(press, {
      ghost: <LooseTile tile={tile} class="hc-carried" />,
      onStart: () => latest.current.onLift(tile),
      onDrop: (spot) => latest.current.onDrop(tile, spot),
      onCancel: () => latest.current.onCancel?.(),
    });
}

function usingKeyboard(): boolean {
  return document.activeElement?.matches(":focus-visible") ?? false;
}

function focusSoon(selector: string): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
}

/** For someone at the keyboard, moves on to the control that they need next. */
export function leadKeyboardTo(selector: string): void {
  if (usingKeyboard()) focusSoon(selector);
}

/** Waits for a move first, which may take away the control that was used to make it. */
export async function leadKeyboardToHand(played = Promise.resolve(true)): Promise<void> {
  const wanted = usingKeyboard();
  if ((await played) && wanted) focusSoon(".hc-hand [tabindex='0']");
}

function stepFocus(event: KeyboardEvent, hand: Element): void {
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const buttons = [...hand.querySelectorAll("button")];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const to = step ? (from + step) % buttons.length : { Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  buttons.at(to)?.focus();
}

export function Hand(props: {
  tiles: HandTile[];
  /** The face of the chosen tile, as it has been turned. */
  held?: string;
  hinted?: string;
  suggestions?: Suggestion<Details>[];
  /** Scrolls back to the start whenever this changes. */
  order?: string;
  t: Words;
  onChoose(tile: Tile): void;
  onPress(tile: Tile, press: PointerEvent): void;
}): JSX.Element {
  const { tiles, held, hinted, t } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [visited, setVisited] = useState(0);
  const tabStop = Math.min(visited, tiles.length - 1);
  useEffect(() => {
    frame.current?.scrollTo(0, 0);
    setVisited(0);
  }, [props.order]);
  useEffect(() => {
    frame.current
      ?.querySelector(".hc-hinted")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [hinted]);

  const button = (loose: HandTile, index: number): JSX.Element => {
    const name = tileName(loose.face);
    const isHeld = held !== undefined && tileName(held) === name;
    const isHinted = hinted !== undefined && tileName(hinted) === name;
    const tile = { face: isHeld ? held : loose.face, power: loose.power };
    const notes = [
      tileInWords(tile, t),
      loose.idle && t("tile.idle"),
      loose.drawn && t("tile.drawn"),
      isHinted && t("tile.hinted"),
    ];
    return (
      <button
        type="button"
        key={name}
        class={`hc-tile ${loose.idle ? "hc-idle" : ""} ${isHinted ? "hc-hinted" : ""}`}
        data-tile={name}
        tabIndex={index === tabStop ? 0 : -1}
        aria-label={notes.filter(Boolean).join("; ")}
        aria-pressed={isHeld}
        onFocus={() => setVisited(index)}
        onPointerDown={(press) => props.onPress(tile, press)}
        onClick={() => {
          if (!isHeld && usingKeyboard()) focusSpot(".hc-fits");
          props.onChoose(tile);
        }}
      >
        <LooseTile
          key={tile.face}
          tile={tile}
          class={tile.face === loose.face ? "" : "hc-turning"}
        />
        {loose.drawn && <NewMark label={t("tile.drawn")} />}
        <Ranks of={props.suggestions} where={({ face }) => !!face && tileName(face) === name} />
      </button>
    );
  };

  return (
    <div
      class="hc-hand"
      ref={frame}
      role="toolbar"
      aria-label={t("hand", { count: tiles.length })}
      data-spot={HAND_SPOT}
      onKeyDown={(event) => stepFocus(event, event.currentTarget)}
    >
      {tiles.map(button)}
    </div>
  );
}
