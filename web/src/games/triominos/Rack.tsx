/** The viewer's tiles. They alternate up and down, so that twice as many fit in a row. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NewMark } from "../../board/NewMark";
import { isWaiting } from "../../board/planning";
import { Ranks } from "../../board/Suggestions";
import { type Props, spoken } from "./model";
import { LooseTile } from "./Tile";

export function focusRack(): void {
  requestAnimationFrame(() =>
    document.querySelector<HTMLElement>(".tri-rack [tabindex='0']")?.focus({ preventScroll: true }),
  );
}

function crowding(count: number): string {
  if (count > 22) return "packed";
  return count > 9 ? "crowded" : "";
}

export function Rack(props: {
  board: Props;
  tiles: string[];
  picked: string | null;
  onPick(tile: string, byKeyboard: boolean): void;
  onPress(tile: string, press: PointerEvent): void;
}): JSX.Element {
  const { board, tiles, picked } = props;
  const { canAct, moves, hint, t } = board;
  const usable = canAct || isWaiting(board);
  const [focused, setFocused] = useState<string | null>(null);
  const fits = (tile: string): boolean => canAct && moves.some((move) => move.tile === tile);
  const tabStop = tiles.find((tile) => tile === focused) ?? tiles.find(fits) ?? tiles[0];

  const onKeyDown = (event: JSX.TargetedKeyboardEvent<HTMLElement>): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    event.stopPropagation();
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const from = buttons.indexOf(event.target as HTMLButtonElement);
    buttons.at((from + step) % buttons.length)?.focus();
  };

  return (
    <div
      class={`tray tri-rack ${crowding(tiles.length)}${canAct ? " on-turn" : ""}`}
      role="toolbar"
      aria-label={t("rack")}
      onKeyDown={onKeyDown}
    >
      {tiles.map((tile, index) => (
        <button
          key={tile}
          type="button"
          class={`tri-held${fits(tile) ? " fits" : ""}${hint?.tile === tile ? " hinted" : ""}`}
          data-tile={tile}
          tabIndex={tile === tabStop ? 0 : -1}
          aria-pressed={tile === picked}
          aria-disabled={!usable}
          onFocus={() => setFocused(tile)}
          onClick={(event) => usable && props.onPick(tile, event.detail === 0)}
          onPointerDown={(event) => usable && props.onPress(tile, event)}
        >
          <LooseTile face={tile} up={index % 2 === 0} />
          {board.view.drawn.includes(tile) && <NewMark label={t("drawn")} />}
          <Ranks of={board.suggestions} where={(move) => move.tile === tile} />
          <span class="visually-hidden">
            {t(fits(tile) ? "tile.fits" : "tile", { numbers: spoken(tile) })}
          </span>
        </button>
      ))}
    </div>
  );
}
