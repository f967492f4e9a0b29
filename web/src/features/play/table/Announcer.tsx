/** Tells what has just happened, in words to a screen reader and in sounds to everyone. */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { spoken } from "../../../board/narration";
import { t } from "../../../lib/i18n/locale";
import { firstPlaced } from "../../../lib/names";
import { playSound, type Sound } from "../../../lib/sound";
import type { LogEntry } from "../../../protocol";
import { showToast } from "../../../ui/Toast";
import type { Table } from "./context";
import { ending, headline } from "./wording";

const LINES_KEPT = 6;

/** In a race, the others' every tile would drown out one's own. */
function newMoves(before: Table, now: Table): LogEntry[] {
  const { simultaneous, cooperative } = now.info;
  const matters = ({ actor, roundOver }: LogEntry): boolean =>
    !simultaneous || cooperative || roundOver || actor === now.state.you.viewer;
  return now.log.slice(before.log.length).filter(matters).slice(-3);
}

function soundOf(before: Table, now: Table, moves: LogEntry[]): Sound | null {
  const { status, offers, claim, you } = now.state;
  if (status !== before.state.status) {
    if (status !== "over") return status === "playing" ? "start" : "notice";
    return firstPlaced(now.state.seats).some((seat) => you.seats.includes(seat)) ? "win" : "end";
  }
  if (offers.length > before.state.offers.length || (claim && !before.state.claim)) return "notice";
  const scoring = moves.some(({ notes }) => notes.filter((note) => note.points > 0).length > 1);
  return scoring ? "score" : moves.length ? "move" : null;
}

function news(before: Table, now: Table, moves: LogEntry[]): string {
  const changed = headline(before) !== headline(now);
  return [
    now.log.length < before.log.length && t("takenBack"),
    ...moves.map((entry) => spoken(now, entry)),
    changed && headline(now),
    changed && now.state.status === "over" && ending(now),
  ]
    .filter(Boolean)
    .join(". ");
}

/** Our offer has gone, and nothing came of it. */
function cameToNothing(before: Table, now: Table): boolean {
  const { offers, you, ply } = before.state;
  const unchanged = now.state.ply === ply && now.state.status !== "over";
  const gone = offers.filter(({ kind }) => !now.state.offers.some((each) => each.kind === kind));
  return unchanged && gone.some(({ seat }) => you.seats.includes(seat));
}

export function Announcer({ table }: { table: Table }): JSX.Element {
  const last = useRef(table);
  const [lines, setLines] = useState<{ at: number; text: string }[]>([]);
  useEffect(() => {
    const before = last.current;
    last.current = table;
    if (before.state === table.state) return;
    const moves = newMoves(before, table);
    const sound = soundOf(before, table, moves);
    if (sound) playSound(sound);
    if (cameToNothing(before, table)) showToast(t("offer.closed"), true);
    const text = news(before, table, moves);
    if (text) setLines((old) => [...old, { at: table.receivedAt, text }].slice(-LINES_KEPT));
  }, [table]);
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {lines.map(({ at, text }) => (
        <p key={at}>{text}</p>
      ))}
    </div>
  );
}
