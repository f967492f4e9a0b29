/** A table's chat: its button in the toolbar, and the dialog that it opens. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { recall, remember } from "../../../lib/storage";
import type { ChatLine, TableState } from "../../../protocol";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Choice } from "../../../ui/Field";
import { showToast } from "../../../ui/Toast";
import { Blocked } from "../Blocked";
import { Complaint, type Subject } from "../Complaint";
import { Composer } from "../Composer";
import { type ChatState, useChat } from "../useChat";
import type { Words } from "../words";
import "../social.css";

type Props = Words & { state: TableState; names: string[] };

const READ_KEY = "waggle.chatRead";
const TABLES_REMEMBERED = 100;
const TOAST_LENGTH = 80;

function wording({ t, names }: Props, line: ChatLine): { name: string; quote: string } {
  return {
    name: line.name || (names[line.seat ?? -1] ?? t("guest")),
    quote: line.phrase ? t(`phrase.${line.phrase}`) : line.text,
  };
}

function Lines(props: Props & { lines: ChatLine[]; pick(subject: Subject): void }): JSX.Element {
  const { t, lines, pick } = props;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [lines.at(-1)?.line]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard
    <div class="chat-lines" role="log" aria-label={t("chat")} tabIndex={0} ref={box}>
      {lines.map((each) => {
        const { line, own, seat, account } = each;
        const { name, quote } = wording(props, each);
        return (
          <div class="chat-line" key={line} data-own={own}>
            <p>
              <bdi class="chat-name" style={seat === null ? "" : `color: var(--seat-${seat})`}>
                {name}
              </bdi>{" "}
              {account === "bot" && <span class="badge">{t("bot")}</span>} <bdi>{quote}</bdi>
            </p>
            {!own && (
              <Button
                quiet
                glyph="warning"
                label={t("complainOf", { name })}
                onClick={() => pick({ whom: { line }, name, quote })}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}

/** The other people who play here, who can be blocked even if they have said nothing. */
function rivalsOf({ state, names }: Props): Subject[] {
  const { table, seats, you } = state;
  return seats.flatMap(({ players }, seat) =>
    you.seats.length && !you.seats.includes(seat) && players.some(({ open }) => !open)
      ? [{ whom: { table, seat }, name: names[seat] ?? "" }]
      : [],
  );
}

function ChatDialog(
  props: Props & { chat: ChatState; read(): void; onClose(): void },
): JSX.Element {
  const { t, state, chat, read, onClose } = props;
  const [room, setRoom] = useState(chat.room);
  const [subject, pick] = useState<Subject | null>(null);
  const done = (): void => {
    pick(null);
    read();
  };
  return (
    <Dialog title={t("chat")} onClose={onClose}>
      <div class="chat">
        {chat.room === "players" && chat.spectators.length > 0 ? (
          <Choice<ChatState["room"]>
            legend={t("room")}
            value={room}
            choices={(["players", "spectators"] as const).map((each) => [each, t(`room.${each}`)])}
            onChange={setRoom}
          />
        ) : (
          <small>{t(`about.${chat.room}`)}</small>
        )}
        <Lines {...props} lines={chat[room]} pick={pick} />
        {room === chat.room && <Composer {...props} table={state.table} />}
        {rivalsOf(props).map((rival) => (
          <Button quiet key={rival.name} class="social-complain" onClick={() => pick(rival)}>
            {t("complainOf", { name: rival.name })}
          </Button>
        ))}
        {!subject && <Blocked {...props} onChange={read} />}
      </div>
      {subject && <Complaint {...props} {...subject} onClose={done} />}
    </Dialog>
  );
}

/** How many of the others' lines have come since the dialog was last open, on any visit. */
function useUnread(table: string, lines: ChatLine[], open: boolean): number {
  const marks = recall<[string, number][]>(READ_KEY) ?? [];
  const readUntil = marks.find(([id]) => id === table)?.[1] ?? 0;
  const latest = Math.max(0, ...lines.map(({ time }) => time));
  useLayoutEffect(() => {
    const others = marks.filter(([id]) => id !== table).slice(-TABLES_REMEMBERED);
    if (open && latest > readUntil) remember(READ_KEY, [...others, [table, latest]]);
  }, [open, latest]);
  return open ? 0 : lines.filter(({ own, time }) => !own && time > readUntil).length;
}

/** A player reads a rival's line without leaving the board. */
function useToasts(props: Props, chat: ChatState | null, open: boolean): void {
  const last = chat?.players.at(-1);
  const shownUntil = useRef<number>();
  useEffect(() => {
    if (last && !last.own && !open && last.time > (shownUntil.current ?? Infinity)) {
      const { name, quote } = wording(props, last);
      const letters = [...quote];
      const cut = letters.length > TOAST_LENGTH;
      showToast(
        `${name}: ${cut ? `${letters.slice(0, TOAST_LENGTH).join("")}…` : quote}`,
        false,
        "chat",
      );
    }
    if (chat) shownUntil.current = Math.max(shownUntil.current ?? 0, last?.time ?? 0);
  }, [chat]);
}

export default function Chat(props: Props): JSX.Element {
  const { t, state } = props;
  const [chat, read] = useChat(state);
  const [open, setOpen] = useState(false);
  const count = useUnread(state.table, chat ? [...chat.players, ...chat.spectators] : [], open);
  useToasts(props, chat, open);
  return (
    <>
      <Button
        quiet
        glyph="chat"
        class="chat-button"
        data-unread={count > 0 || chat?.typing === "asked"}
        label={count ? t("unread", { count }) : t("chat")}
        disabled={!chat}
        onClick={() => setOpen(true)}
      />
      {open && chat && (
        <ChatDialog key={chat.room} {...props} {...{ chat, read }} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
