/** The position that is being edited. It is kept in this browser, and each change can be undone. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Draft, Held } from "../../board/editing";
import { type GameName, games } from "../../games/registry";
import type { Point } from "../../lib/geometry";
import { recall, remember } from "../../lib/storage";
import type { LaidPiece } from "../../protocol";

const UNDO_STEPS = 200;

export interface Editing {
  draft: Draft;
  held: Held | null;
  canUndo: boolean;
  change(part: Partial<Draft>): void;
  undo(): void;
  hold(held: Held | null): void;
  put(held: Held, place: Point): void;
  remove(held: Held): void;
  toggleRest(held: Held): void;
}

function keptDraft(key: string, name: GameName): Draft {
  const kept = recall<Draft>(key);
  if (kept?.options && Array.isArray(kept.pieces) && Number.isInteger(kept.seat)) return kept;
  return { options: { ...games[name].positions }, seat: 0, pieces: [] };
}

export function useDraft(name: GameName): Editing {
  const key = `waggle.editor.${name}`;
  const [{ draft, past }, setHistory] = useState(() => ({
    draft: keptDraft(key, name),
    past: [] as Draft[],
  }));
  const [held, hold] = useState<Held | null>(null);
  useLayoutEffect(() => remember(key, draft), [draft]);

  function change(part: Partial<Draft>): void {
    hold(null);
    setHistory((old) => ({
      draft: { ...old.draft, ...part },
      past: [old.draft, ...old.past].slice(0, UNDO_STEPS),
    }));
  }

  function undo(): void {
    hold(null);
    setHistory(({ draft, past: [last = draft, ...past] }) => ({ draft: last, past }));
  }

  const without = (gone: Held): LaidPiece[] =>
    draft.pieces.filter((_, index) => index !== gone.index);

  function put(moved: Held, { x, y }: Point): void {
    const from = draft.pieces[moved.index ?? -1];
    if (from?.x === x && from.y === y) hold(null);
    else change({ pieces: [...without(moved), { ...from, piece: moved.piece, x, y }] });
  }

  function remove(gone: Held): void {
    if (gone.index === undefined) hold(null);
    else change({ pieces: without(gone) });
  }

  function toggleRest(chosen: Held): void {
    const pieces = draft.pieces.map((laid, index) => ({
      ...laid,
      movedLast: index === chosen.index && !laid.movedLast,
    }));
    change({ pieces });
  }

  return { draft, held, canUndo: past.length > 0, change, undo, hold, put, remove, toggleRest };
}
