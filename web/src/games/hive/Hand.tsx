import type { ButtonHTMLAttributes, JSX } from "preact";
import { Ranks } from "../../board/Suggestions";
import { Icon } from "../../ui/Icon";
import { INSET } from "./marks";
import { type Bug, bugOf, bugsInGame, type Side, type Words } from "./model";
import { ART, LooseTile } from "./Tile";
import type { Controls, HiveProps } from "./useControls";
import { pieceName } from "./words";

/** A bug that has run out keeps its slot, so that the others do not shift. */
export function EmptySlot({ bug }: { bug: Bug }): JSX.Element {
  return (
    <svg class="hive-slot empty" viewBox="-50 -56 100 112" aria-hidden="true">
      <path d={INSET} fill="none" stroke="currentColor" stroke-width="3" />
      <Icon path={ART[bug].path} size={48} />
    </svg>
  );
}

interface SlotProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  piece: string;
  count: number;
  barred?: boolean;
  hinted?: boolean;
  t: Words;
}

export function Slot(props: SlotProps): JSX.Element {
  const { piece, count, barred, hinted, t, children, ...attributes } = props;
  const name = pieceName(piece.slice(0, 2), t);
  const label = t("hand.piece", { piece: name, count });
  return (
    <button
      type="button"
      class={`hive-slot${barred ? " barred" : ""}${hinted ? " hinted" : ""}`}
      data-hand={piece}
      title={name}
      aria-label={barred ? `${label}, ${t("label.barred")}` : label}
      {...attributes}
    >
      <LooseTile piece={piece.slice(0, 2)} />
      {count > 1 && <span class="hive-count">{count}</span>}
      {children}
    </button>
  );
}

export function Hand(props: HiveProps & { side: Side; controls: Controls }): JSX.Element {
  const { view, side, controls, hint, t } = props;
  const active = controls.moves.length > 0 && props.viewer === side;
  const usable = active || (controls.waiting && props.viewer === side);
  return (
    <div
      class={active ? "tray hive-hand active" : "tray hive-hand"}
      role="group"
      aria-label={t(side ? "hand.black" : "hand.white")}
    >
      {bugsInGame(view).map((bug) => {
        const copies = view.hands[side].filter((piece) => bugOf(piece) === bug);
        const [piece] = copies;
        if (!piece) return <EmptySlot key={bug} bug={bug} />;
        return (
          <Slot
            key={bug}
            {...{ piece, t }}
            count={copies.length}
            barred={active && !controls.canMove(piece)}
            hinted={hint?.piece === piece}
            aria-pressed={controls.selected === piece}
            disabled={!usable}
            onClick={() => controls.tapHand(piece)}
            onPointerDown={(event) => usable && controls.press(event, piece)}
          >
            <Ranks of={props.suggestions} where={(move) => move.piece === piece} />
          </Slot>
        );
      })}
    </div>
  );
}
