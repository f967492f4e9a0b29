import type { JSX } from "preact";
import { Ranks } from "../../board/Suggestions";
import { Icon } from "../../ui/Icon";
import { INSET } from "./marks";
import { BUGS, type Bug, bugOf, type Side, type View } from "./model";
import { ART, LooseTile } from "./Tile";
import type { Controls, HiveProps } from "./useControls";
import { pieceName } from "./words";

function bugsInGame(view: View): Bug[] {
  const pieces = [...view.hands.flat(), ...view.stacks.flatMap((stack) => stack.pieces)];
  return BUGS.filter((bug) => pieces.some((piece) => bugOf(piece) === bug));
}

/** A bug that has run out keeps its slot, so that the others do not shift. */
function EmptySlot({ bug }: { bug: Bug }): JSX.Element {
  return (
    <svg class="hive-slot empty" viewBox="-50 -56 100 112" aria-hidden="true">
      <path d={INSET} fill="none" stroke="currentColor" stroke-width="3" />
      <Icon path={ART[bug].path} size={48} />
    </svg>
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
        const name = pieceName(piece.slice(0, 2), t);
        const barred = active && !controls.canMove(piece);
        const label = t("hand.piece", { piece: name, count: copies.length });
        return (
          <button
            key={bug}
            type="button"
            class={`hive-slot${barred ? " barred" : ""}${hint?.piece === piece ? " hinted" : ""}`}
            data-hand={piece}
            title={name}
            aria-label={barred ? `${label}, ${t("label.barred")}` : label}
            aria-pressed={controls.selected === piece}
            disabled={!usable}
            onClick={() => controls.tapHand(piece)}
            onPointerDown={(event) => usable && controls.press(event, piece)}
          >
            <LooseTile piece={piece.slice(0, 2)} />
            {copies.length > 1 && <span class="hive-count">{copies.length}</span>}
            <Ranks of={props.suggestions} where={(move) => move.piece === piece} />
          </button>
        );
      })}
    </div>
  );
}
