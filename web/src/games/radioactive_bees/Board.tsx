import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { startDrag } from "../../board/drag";
import { useOnce } from "../../board/once";
import { confirmsMoves } from "../../board/planning";
import { focusSpot } from "../../board/Spot";
import { Controls, RoundSummary } from "./Controls";
import { Field } from "./Field";
import { pileUp } from "./grid";
import { finishedRound, type Kind, kindId, type Props } from "./model";
import { Hand, LooseTile, OtherSupplies } from "./Supplies";
import { useDraft } from "./useDraft";
import { useRoundEnd } from "./useRoundEnd";

export function Board(props: Props): JSX.Element {
  const board = useOnce(props);
  const { view, viewer } = board;
  const root = useRef<HTMLDivElement>(null);
  const roundEnd = useRoundEnd(board);
  const dismiss = roundEnd?.dismiss;
  const pile = pileUp(roundEnd ? finishedRound(roundEnd.log) : view.tiles);
  const draft = useDraft(board, pile);

  useLayoutEffect(() => {
    if (draft.kind) dismiss?.();
  }, [draft.kind]);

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
    if (cell === draft.cells?.[0] && !confirmsMoves(board)) refocusAfter(draft.confirm);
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
        board={roundEnd ? { ...board, log: roundEnd.log } : board}
        pile={pile}
        finished={roundEnd !== null}
        draft={draft}
        onCell={onCell}
        onPressDraft={(press) => draft.kind && onPress(draft.kind, press)}
      />
      {roundEnd ? (
        <RoundSummary
          board={board}
          notes={roundEnd.log.at(-1)?.notes ?? []}
          onNext={dismiss && (() => refocusAfter(dismiss))}
        />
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
