import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { startDrag } from "../../board/drag";
import { useOnce } from "../../board/once";
import { focusSpot } from "../../board/Spot";
import { useLapsing } from "../../lib/useLapsing";
import type { Move } from "../../protocol";
import { Actions, OtherHands } from "./Bars";
import { type Cell, cellId, type Details, nearestLay, type Props } from "./model";
import { focusRack, Rack } from "./Rack";
import { ScoreSheet } from "./ScoreSheet";
import { Table } from "./Table";
import { LooseTile } from "./Tile";

function isKeyboardOnTable(): boolean {
  return document.querySelector(".tri-place:focus-visible") !== null;
}

export function Board(props: Props): JSX.Element {
  const board = useOnce(props);
  const { view, moves, canAct, viewer, hint, log, browsing, play } = board;
  const [choice, choose] = useLapsing<string | null>(null, [log.length, viewer, browsing?.jumps]);
  const tiles = viewer === null ? undefined : view.hands[viewer]?.tiles;
  const picked = canAct && choice && tiles?.includes(choice) ? choice : null;

  useEffect(() => {
    if (hint) choose(hint.tile ?? null);
  }, [hint]);

  /** With no tile, the lay of any tile. */
  const layOn = (cell: Cell, tile: string | null): Move<Details> | undefined =>
    (canAct ? moves : []).find(
      (move) => move.cell && cellId(move.cell) === cellId(cell) && (!tile || move.tile === tile),
    );

  const lay = async (tile: string, cell: Cell): Promise<void> => {
    const byKeyboard = isKeyboardOnTable();
    const played = await play(layOn(cell, tile)?.text ?? nearestLay(tile, cell));
    if (played && byKeyboard) focusRack();
  };

  const onPlace = (cell: Cell): void => {
    if (picked) lay(picked, cell);
    else choose(layOn(cell, null)?.tile ?? null);
  };

  const onPick = (tile: string, byKeyboard: boolean): void => {
    choose(tile === picked && !byKeyboard ? null : tile);
    if (byKeyboard) focusSpot(".tri-place");
  };

  const onPress = (tile: string, press: PointerEvent): void =>
    startDrag(press, {
      ghost: <LooseTile face={tile} width={72} />,
      onStart: () => choose(tile),
      onDrop: (spot) => {
        const cell = [...view.open, ...view.laid].find((each) => cellId(each) === spot);
        if (cell) lay(tile, cell);
      },
    });

  const onCancel = (): void => {
    if (isKeyboardOnTable()) focusRack();
    choose(null);
  };

  return (
    <div class={browsing ? "board tri-board browsing" : "board tri-board"}>
      <OtherHands {...board} />
      <Table
        board={board}
        tile={picked}
        layOn={(cell) => layOn(cell, picked)}
        onPlace={onPlace}
        onCancel={onCancel}
      />
      {view.winner === null ? (
        <>
          <Actions board={board} picked={picked} />
          {tiles && (
            <Rack board={board} tiles={tiles} picked={picked} onPick={onPick} onPress={onPress} />
          )}
        </>
      ) : (
        <ScoreSheet key={`${view.round} ${browsing?.jumps}`} board={board} winner={view.winner} />
      )}
    </div>
  );
}
