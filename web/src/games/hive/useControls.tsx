import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardProps } from "../../board/contract";
import { startDrag } from "../../board/drag";
import { confirmsMoves, isWaiting, planInputs } from "../../board/planning";
import { focusSpot } from "../../board/Spot";
import { useLapsing } from "../../lib/useLapsing";
import {
  attemptText,
  type Details,
  type English,
  type HiveMove,
  keyOf,
  likelyTarget,
  type Place,
  placeOf,
  placesInReach,
  same,
  sideOf,
  stackAt,
  type View,
} from "./model";
import { LooseTile } from "./Tile";

export type HiveProps = BoardProps<View, Details, English>;

/** What the player is in the middle of. It lapses with their move. */
interface Intent {
  selected?: string;
  /** The piece being dragged, until the server has answered. */
  carried?: string;
  /** The stack being looked into. */
  opened?: Place;
  /** A move that waits to be confirmed, because it draws or the player has asked for that. */
  doubtful?: HiveMove;
  /** A move chosen on the other's turn, which nobody has checked yet. */
  premove?: { piece: string; to: Place };
  /** The premove proved illegal. */
  dropped?: boolean;
  /** A legal move is on its way, so a second tap must not send another. */
  sent?: boolean;
}

export interface Controls extends Intent {
  /** The moves that can be played now, and those of the selected piece. */
  moves: HiveMove[];
  targets: HiveMove[];
  /** It is the other's turn, so a move would be a premove. */
  waiting: boolean;
  canMove(piece: string): boolean;
  tapHand(piece: string): void;
  tapPlace(place: Place): void;
  press(event: PointerEvent, piece: string): void;
  choose(move: HiveMove): void;
  confirm(): void;
  clear(): void;
}

/** Turns taps and drags into moves. One that is not listed is sent too, to learn why not. */
export function useControls(props: HiveProps): Controls {
  const { view, viewer } = props;
  const active = props.live && props.canAct;
  const moves = active ? props.moves : [];
  const waiting = isWaiting(props);
  const [intent, setIntent] = useLapsing<Intent>({}, [...planInputs(props), active || waiting]);
  const { selected, premove } = intent;
  const doubtful = moves.find(({ text }) => text === intent.doubtful?.text);
  const movesOf = (piece?: string): HiveMove[] =>
    moves.filter((move) => piece && move.piece === piece);
  const canMove = (piece: string): boolean => movesOf(piece).length > 0;
  const canPick = (piece: string): boolean => (waiting ? sideOf(piece) === viewer : canMove(piece));

  async function send(text: string, meanwhile: Intent = {}): Promise<void> {
    setIntent(meanwhile);
    const played = await props.play(text);
    setIntent(played ? {} : { selected: meanwhile.selected });
  }

  function commit(move: HiveMove, carried?: string): void {
    // The piece stays selected meanwhile, so that the keyboard's spot is still there when it lands.
    if (!intent.sent) send(move.text, { selected: move.piece, carried, sent: true });
  }

  function choose(move: HiveMove, carried?: string): void {
    const asks = move.draws || (move.piece && confirmsMoves(props));
    if (asks && !intent.sent) setIntent({ selected: move.piece, doubtful: move });
    else commit(move, carried);
  }

  useLayoutEffect(() => {
    if (!active || !premove) return;
    const move = movesOf(premove.piece).find(({ to }) => same(to, premove.to));
    if (move) choose(move);
    else setIntent({ dropped: true });
  }, [active, premove]);

  function attempt(piece: string, to: Place, carried?: string): void {
    const move = movesOf(piece).find((listed) => same(listed.to, to));
    if (waiting) setIntent({ premove: { piece, to } });
    else if (move) choose(move, carried);
    else send(attemptText(view, piece, to), canMove(piece) ? { selected: piece } : {});
  }

  function select(piece: string, opened?: Place): void {
    if (canPick(piece)) setIntent({ selected: piece, opened });
    else if (active && !opened) attempt(piece, likelyTarget(view, piece));
    else setIntent({ opened });
  }

  function tapHand(piece: string): void {
    if (piece === selected) setIntent({});
    else select(piece);
    if (piece !== selected && canPick(piece))
      focusSpot(waiting ? ".hive-plannable" : ".hive-legal");
  }

  function tapPlace(place: Place): void {
    const pieces = stackAt(view, place)?.pieces;
    const top = pieces?.[0];
    const opened = pieces && pieces.length > 1 ? place : undefined;
    const isTarget = movesOf(selected).some((move) => same(move.to, place));
    const isOtherChoice = top && (opened || canMove(top) || sideOf(top) === viewer);
    if (selected && (isTarget || !isOtherChoice)) attempt(selected, place);
    else if (top === selected || same(intent.opened, place)) setIntent({});
    else if (top) select(top, opened);
  }

  function drop(piece: string, spot: string | null): void {
    const to = placesInReach(view).find((place) => keyOf(place) === spot);
    if ((active || waiting) && to && !same(placeOf(view, piece), to)) attempt(piece, to, piece);
    else setIntent(canPick(piece) ? { selected: piece } : {});
  }

  // A drag outlives the drawing in which it began.
  const latestDrop = useRef(drop);
  latestDrop.current = drop;

  function press(event: PointerEvent, piece: string): void {
    if (!(active || waiting) || !(canMove(piece) || sideOf(piece) === viewer)) return;
    startDrag(event, {
      ghost: <LooseTile piece={piece} />,
      onStart: () => setIntent({ selected: piece, carried: piece }),
      onDrop: (spot) => latestDrop.current(piece, spot),
      onCancel: () => setIntent({}),
    });
  }

  const clear = (): void => setIntent({});
  const targets = movesOf(selected);
  const confirm = (): void => doubtful && commit(doubtful);
  return {
    ...intent,
    doubtful,
    moves,
    targets,
    waiting,
    canMove,
    tapHand,
    tapPlace,
    press,
    choose,
    confirm,
    clear,
  };
}
