import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { startDrag } from "../../board/drag";
import { useOnce } from "../../board/once";
import { confirmsMoves, isWaiting, planInputs } from "../../board/planning";
import { focusSpot } from "../../board/Spot";
import { useLapsing } from "../../lib/useLapsing";
import type { Move } from "../../protocol";
import { Actions, OtherHands } from "./Bars";
import { type Cell, cellId, type Details, faceOf, nearestLay, type Props } from "./model";
import { focusRack, Rack } from "./Rack";
import { ScoreSheet } from "./ScoreSheet";
import { Table } from "./Table";
import { LooseTile } from "./Tile";

/** A move in the making. With a `place`, or `draws`, it waits for the turn or to be confirmed. */
interface Choice {
  tile?: string;
  place?: string;
  draws?: boolean;
}

function isKeyboardPlaying(): boolean {
  return document.querySelector(":is(.tri-place, .tri-actions .button):focus-visible") !== null;
}

export function Board(props: Props): JSX.Element {
  const board = useOnce(props);
  const { view, moves, canAct, viewer, hint, browsing, play } = board;
  const waiting = isWaiting(board);
  const [choice, choose] = useLapsing<Choice>({}, planInputs(board));
  const tiles = viewer === null ? undefined : view.hands[viewer]?.tiles;
  const picked = ((canAct || waiting) && tiles?.find((tile) => tile === choice.tile)) || null;

  useEffect(() => {
    if (hint) choose({ tile: hint.tile });
  }, [hint]);

  /** With no tile, the lay of any tile. */
  const layOn = (cell: Cell, tile: string | null): Move<Details> | undefined =>
    (canAct ? moves : []).find(
      (move) => move.cell && cellId(move.cell) === cellId(cell) && (!tile || move.tile === tile),
    );

  const triedOn = view.open.find((cell) => picked && cellId(cell) === choice.place);
  const chosenDraw = canAct && choice.draws ? moves.find(({ text }) => text === "draw") : undefined;
  const ready = triedOn ? layOn(triedOn, picked) : chosenDraw;
  const tried =
    picked && triedOn && (ready || waiting) ? (ready?.text ?? nearestLay(picked, triedOn)) : "";

  const send = async (text: string): Promise<void> => {
    const byKeyboard = isKeyboardPlaying();
    if ((await play(text)) && byKeyboard) focusRack();
  };

  const lay = (tile: string, cell: Cell): void => {
    const move = layOn(cell, tile);
    if (waiting || (move && confirmsMoves(board))) choose({ tile, place: cellId(cell) });
    else send(move?.text ?? nearestLay(tile, cell));
  };

  const onPlace = (cell: Cell): void => {
    if (picked) lay(picked, cell);
    else choose({ tile: layOn(cell, null)?.tile });
  };

  // A draw that the rules force needs no second thought.
  const onDraw = (): void => {
    const optional = moves.length > 1 && moves.some(({ text }) => text === "draw");
    if (optional && confirmsMoves(board)) choose({ draws: true });
    else play("draw");
  };

  const onPick = (tile: string, byKeyboard: boolean): void => {
    choose(tile === picked && !byKeyboard ? {} : { tile });
    if (byKeyboard) focusSpot(".tri-place");
  };

  const onPress = (tile: string, press: PointerEvent): void =>
    startDrag(press, {
      ghost: <LooseTile face={tile} width={72} />,
      onStart: () => choose({ tile }),
      onDrop: (spot) => {
        const cell = [...view.open, ...view.laid].find((each) => cellId(each) === spot);
        if (cell) lay(tile, cell);
      },
    });

  const onCancel = (): void => {
    if (isKeyboardPlaying()) focusRack();
    choose({});
  };

  return (
    <div class={browsing ? "board tri-board browsing" : "board tri-board"}>
      <OtherHands {...board} />
      <Table
        board={board}
        tile={picked}
        trial={tried && triedOn ? [triedOn[0], triedOn[1], faceOf({ text: tried })] : undefined}
        layOn={(cell) => layOn(cell, picked)}
        onPlace={onPlace}
        onCancel={onCancel}
      />
      {view.winner === null ? (
        <>
          <Actions
            board={board}
            picked={picked}
            trying={waiting && !!tried}
            onDraw={onDraw}
            onConfirm={ready && (() => send(ready.text))}
            onCancel={onCancel}
          />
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
