/** The strips above and below the table: the other hands, and the well. */

import type { JSX } from "preact";
import { isNews } from "../../board/browsing";
import { Confirmation } from "../../board/Confirmation";
import { Ranks } from "../../board/Suggestions";
import { t as shared, signed } from "../../lib/i18n/locale";
import { Button } from "../../ui/Button";
import { Name } from "../../ui/Name";
import { type Props, spoken } from "./model";
import { focusRack } from "./Rack";
import { LooseTile } from "./Tile";

export function OtherHands({ view, viewer, names, t }: Props): JSX.Element {
  const others = view.hands.length - Number(viewer !== null);
  return (
    <ul class="tri-others" aria-label={t("others")} style={{ "--others": others }}>
      {view.hands.map(
        ({ count, tiles }, seat) =>
          seat !== viewer && (
            <li key={seat}>
              <span style={{ color: `var(--seat-${seat})` }}>
                <Name names={names} seat={seat} />
              </span>
              <LooseTile width={20} />
              <b aria-hidden="true">{count}</b>
              <span class="visually-hidden">{t("tiles", { count })}</span>
              {view.winner === null &&
                tiles.map((tile) => (
                  <span key={tile} role="img" aria-label={t("shows", { numbers: spoken(tile) })}>
                    <LooseTile face={tile} width={36} />
                  </span>
                ))}
            </li>
          ),
      )}
    </ul>
  );
}

function prompt({ canAct, moves, view, t }: Props, picked: string | null): string {
  if (!canAct) return "";
  if (picked) return t(moves.some(({ tile }) => tile === picked) ? "ask.place" : "ask.other");
  if (!view.laid.length) return t("ask.open");
  if (moves.some(({ tile }) => tile)) return t("ask.pick");
  return t(moves.some(({ text }) => text === "draw") ? "ask.draw" : "ask.pass");
}

/** What the last draw or pass cost, rising from the well. */
function Cost(board: Props): JSX.Element | null {
  const { log, explain } = board;
  const entry = log.at(-1);
  const note = entry?.notes.find(({ code }) => code === "drew" || code === "passed");
  if (!entry || !note || !isNews(board, entry)) return null;
  return (
    <svg class="tri-cost" aria-hidden="true">
      <text key={entry.ply} class="rising">
        {explain(note)} {signed(note.points)}
      </text>
    </svg>
  );
}

export function Actions(props: {
  board: Props;
  picked: string | null;
  /** A tile is being tried on another's turn. */
  trying: boolean;
  onDraw(): void;
  /** Given while a move waits to be confirmed. */
  onConfirm?(): void;
  onCancel(): void;
}): JSX.Element {
  const { board, picked, trying, onConfirm } = props;
  const { view, moves, canAct, hint, suggestions, play, t } = board;
  const pass = canAct ? moves.find(({ text }) => text === "pass") : undefined;
  const mustDraw = canAct && moves.length === 1 && moves[0]?.text === "draw";
  // The button goes once it is pressed, so the keyboard is sent on to the rack.
  const onPass = async (event: MouseEvent): Promise<void> => {
    if ((await play("pass")) && event.detail === 0) focusRack();
  };
  const hinted = (text: string): string => (hint?.text === text ? "hinted" : "");
  return (
    <div class="tri-actions">
      <p>
        {t(view.lastRound ? "round.last" : "round", { round: view.round, target: view.target })}
        <b role="status">
          {onConfirm
            ? !picked && `${t("draw")} ${signed(-view.drawCost)}`
            : trying
              ? shared("trying")
              : prompt(board, picked)}
        </b>
      </p>
      {onConfirm && <Confirmation onConfirm={onConfirm} onCancel={props.onCancel} />}
      {pass && (
        <Button primary class={hinted("pass")} onClick={onPass}>
          {t("pass")} {pass.cost ? signed(-pass.cost) : ""}
          <Ranks of={suggestions} where={({ text }) => text === "pass"} labelled />
        </Button>
      )}
      <Button
        primary={mustDraw}
        class={`tri-well ${hinted("draw")}`}
        aria-disabled={!canAct}
        onClick={() => canAct && props.onDraw()}
        hidden={!!onConfirm}
      >
        <LooseTile width={28} />
        <Ranks of={suggestions} where={({ text }) => text === "draw"} labelled />
        <span class="visually-hidden">
          {t("well.label", { count: view.well, cost: view.drawCost })}
        </span>
        <span aria-hidden="true">
          {t("well", { count: view.well })}
          <small>
            {t("draw")} {signed(-view.drawCost)}
          </small>
        </span>
      </Button>
      <Cost {...board} />
    </div>
  );
}
