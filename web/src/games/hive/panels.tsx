/** What floats over the table. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Ranks, type Suggestion } from "../../board/Suggestions";
import type { Details, Stack, Words } from "./model";
import { LooseTile } from "./Tile";
import { pieceName } from "./words";

export function StackPanel({ stack, t }: { stack: Stack; t: Words }): JSX.Element {
  return (
    <ol class="hive-panel hive-stack" aria-label={t("stack.title")}>
      {stack.pieces.map((piece) => (
        <li key={piece}>
          <LooseTile piece={piece} />
          {pieceName(piece, t)}
        </li>
      ))}
    </ol>
  );
}

export function DrawWarning(props: { t: Words; onAnswer(confirmed: boolean): void }): JSX.Element {
  const { t } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="hive-warning"
      role="alertdialog"
      aria-labelledby="hive-warning-text"
      onClose={(event) => props.onAnswer(event.currentTarget.returnValue === "draw")}
    >
      <p id="hive-warning-text">{t("draw.warning")}</p>
      <button type="button" class="button" onClick={() => dialog.current?.close()}>
        {t("draw.cancel")}
      </button>
      <button type="button" class="button primary" onClick={() => dialog.current?.close("draw")}>
        {t("draw.confirm")}
      </button>
    </dialog>
  );
}

export function PassPanel(props: {
  t: Words;
  /** For someone who is stepping through a game, and wants to see the pieces. */
  brief: boolean;
  suggestions?: Suggestion<Details>[];
  onPass(): void;
}): JSX.Element {
  const { t, onPass } = props;
  return (
    <div class="hive-panel hive-pass">
      <span role="status" class={props.brief ? "visually-hidden" : undefined}>
        {t("pass.why")}
      </span>
      <button type="button" class="button primary" onClick={onPass}>
        {t("pass.button")}
        <Ranks of={props.suggestions} where={(move) => !move.piece} labelled />
      </button>
    </div>
  );
}
