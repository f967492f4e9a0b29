/** What floats over the table. */

import type { JSX } from "preact";
import { Confirmation } from "../../board/Confirmation";
import { Ranks, type Suggestion } from "../../board/Suggestions";
import { t as shared } from "../../lib/i18n/locale";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import type { Details, Stack, Words } from "./model";
import { LooseTile } from "./Tile";
import type { Controls } from "./useControls";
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
  const { t, onAnswer } = props;
  return (
    <Dialog alert title={t("draw.warning")} onClose={() => onAnswer(false)}>
      <div class="dialog-buttons">
        <Button onClick={() => onAnswer(false)}>{t("draw.cancel")}</Button>
        <Button primary onClick={() => onAnswer(true)}>
          {t("draw.confirm")}
        </Button>
      </div>
    </Dialog>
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
      <Button primary onClick={onPass}>
        {t("pass.button")}
        <Ranks of={props.suggestions} where={(move) => !move.piece} labelled />
      </Button>
    </div>
  );
}

/** What has become of a move that is chosen and not sent. */
export function PlanPanel({ controls }: { controls: Controls }): JSX.Element | null {
  const { premove, doubtful, dropped, moves } = controls;
  if (doubtful && !doubtful.draws)
    return (
      <div class="hive-panel hive-planned">
        <Confirmation key={doubtful.text} onConfirm={controls.confirm} onCancel={controls.clear} />
      </div>
    );
  if (premove)
    return (
      <div class="hive-panel hive-planned">
        <span role="status">{shared("premove.set")}</span>
        <Button glyph="close" label={shared("cancel")} onClick={controls.clear} />
      </div>
    );
  // A forced pass has a panel of its own.
  if (!dropped || !moves[0]?.piece) return null;
  return (
    <p class="hive-panel hive-dropped" role="status">
      {shared("premove.dropped")}
    </p>
  );
}
