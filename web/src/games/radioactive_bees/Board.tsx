import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { startDrag } from "../../kit/drag";
import { focusSpot } from "../../kit/Spot";
import { Controls, RoundEnd } from "./Controls";
import { Field } from "./Field";
import { pileUp } from "./grid";
import { finishedRound, type Kind, kindId, type Props } from "./model";
import { Hand, LooseTile, OtherSupplies } from "./Supplies";
import { useDraft } from "./useDraft";

export function Board(board: Props): JSX.Element {
  const { view, viewer, log, live, table } = board;
  const root = useRef<HTMLDivElement>(null);
  const last = log.at(-1);
  // A finished round stays on show until the next is open for play.
  const roundEnd = last?.roundOver && (!live || table.status !== "playing") ? last : null;
  const pile = pileUp(roundEnd ? finishedRound(log) : view.tiles);
  const draft = useDraft(board, pile);

  /** A keyboard player goes back to the tiles, as each move starts there. */
  const refocusAfter = async (action: () => unknown): Promise<void> => {
    const byKeyboard = root.current?.querySelector(":focus-visible");
    if ((await action()) === false || !byKeyboard) return;
    requestAnimationFrame(() =>
      root.current?.querySelector<HTMLElement>(".bees-hand button")?.focus(),
    );
  };

  const onPick = (kind: Kind, byKeyboard: boolean): void => {
    const again = draft.kind && kindId(draft.kind) === kindId(kind);
    draft.pick(again && !byKeyboard ? null : kind);
    if (byKeyboard) focusSpot(".bees-cell.takes");
  };

  const onCell = (cell: string): void => {
    if (cell === draft.cells?.[0]) refocusAfter(draft.confirm);
    else if (draft.kind) draft.place(draft.kind, cell);
  };

  const onPress = (kind: Kind, press: PointerEvent): void =>
    startDrag(press, {
      ghost: (
        <svg width="240" height="240" viewBox="-240 -240 480 480" aria-hidden="true">
          <LooseTile kind={kind} seat={viewer ?? 0} />
        </svg>
      ),
      onStart: () => draft.pick(kind),
      onDrop: (cell) => cell && draft.place(kind, cell),
    });

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !draft.kind) return;
    // The key's place counts too, for layouts that have no Latin letters.
    const is = (letter: string): boolean =>
      event.key.toUpperCase() === letter || event.code === `Key${letter}`;
    if (event.key === "Escape") refocusAfter(() => draft.pick(null));
    else if (is("R")) draft.turn?.();
    else if (is("F")) draft.flip?.();
    else return;
    event.stopPropagation();
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only gathers keys from the buttons in it
    <div class="board bees-board" ref={root} onKeyDown={onKeyDown}>
      <OtherSupplies {...board} />
      <Field
        board={board}
        pile={pile}
        finished={roundEnd !== null}
        draft={draft}
        onCell={onCell}
        onPressDraft={(press) => draft.kind && onPress(draft.kind, press)}
      />
      {roundEnd ? (
        <RoundEnd board={board} entry={roundEnd} />
      ) : (
        <Controls
          board={board}
          pile={pile}
          draft={draft}
          onConfirm={() => refocusAfter(draft.confirm)}
        />
      )}
      {viewer !== null && (
        <Hand board={board} seat={viewer} draft={draft} onPick={onPick} onPress={onPress} />
      )}
    </div>
  );
}
