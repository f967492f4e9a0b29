/** The small parts that a tournament's pages share. */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../backend/backend";
import { HOUR, minutesText, spanText } from "../../lib/span";
import { useCountdown } from "../../lib/useCountdown";
import { Button } from "../../ui/Button";
import { inWords } from "../../ui/coded";
import { Dialog, Question } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { TournamentContext, useTournament, type Words } from "./context";
import type { TournamentState } from "./model";
import { dateText } from "./wording";

type ButtonProps = Omit<Parameters<typeof Button>[0], "onClick" | "children">;

/** It closes once an act within it has worked, and shows any refusal itself. */
export function ActDialog(props: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}): JSX.Element {
  const outer = useTournament();
  const [refusal, refused] = useState<Refusal>();
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <TournamentContext.Provider value={{ ...outer, refused, done: props.onClose }}>
        {props.children}
      </TournamentContext.Provider>
      {refusal && (
        <p class="form-error sentence event-refusal" role="alert">
          {inWords("refusal", refusal, outer)}
        </p>
      )}
    </Dialog>
  );
}

/** A button that opens an `ActDialog`. With a `label`, it shows no `text`. */
export function DialogButton(
  props: ButtonProps & { text?: string; heading: string; children: ComponentChildren },
): JSX.Element {
  const { text, heading, children, ...looks } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...looks} onClick={() => setOpen(true)}>
        {text}
      </Button>
      {open && (
        <ActDialog title={heading} onClose={() => setOpen(false)}>
          {children}
        </ActDialog>
      )}
    </>
  );
}

/** A button for what cannot be undone. */
export function AskFirst(
  props: ButtonProps & { text: string; question: string; warning: string; action(): void },
): JSX.Element {
  const { text, question, warning, action, ...looks } = props;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...looks} onClick={() => setAsking(true)}>
        {text}
      </Button>
      {asking && (
        <Question
          title={question}
          text={warning}
          label={text}
          action={action}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** It takes no second submission until the first is answered. */
export function Form(props: {
  class?: string;
  onSubmit(): Promise<unknown>;
  children: ComponentChildren;
}): JSX.Element {
  const [sending, setSending] = useState(false);
  function submit(event: Event): void {
    event.preventDefault();
    if (sending) return;
    setSending(true);
    props.onSubmit().finally(() => setSending(false));
  }
  return (
    <form class={props.class ?? "listing event-form"} onSubmit={submit}>
      {props.children}
    </form>
  );
}

/** One number of many. */
export function Select(props: {
  label: string;
  value: number;
  choices: (readonly [number, string])[];
  onChange(value: number): void;
  help?: string;
}): JSX.Element {
  return (
    <Field label={props.label} help={props.help}>
      <select
        value={props.value}
        onChange={(event) => props.onChange(Number(event.currentTarget.value))}
      >
        {props.choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** The time to the next round, or to an arena's end. */
export function Timer(props: { event: TournamentState; words: Words }): JSX.Element | null {
  const { status, nextAt, endsAt, now, receivedAt } = props.event;
  const at = status === "finished" ? null : (nextAt ?? endsAt);
  const left = useCountdown(at && at - now, receivedAt);
  if (!at) return null;
  if (status === "open" && left > 12 * HOUR) return <span class="event-timer">{dateText(at)}</span>;
  const time = left > HOUR ? spanText(left) : minutesText(left);
  const running = nextAt ? "timer.next" : left ? "timer.ends" : "timer.ended";
  return (
    <span class="event-timer" role="timer">
      {props.words(status === "open" ? "timer.starts" : running, { time })}
    </span>
  );
}

/** A long list shows only its head until more is asked for. */
export function useHead<Item>(items: Item[], step: number): [Item[], JSX.Element | false] {
  const { words } = useTournament();
  const [most, setMost] = useState(step);
  const more = items.length > most && (
    <Button onClick={() => setMost(most + step)}>{words("more")}</Button>
  );
  return [items.slice(0, most), more];
}

/** A table that is wider than a phone scrolls by itself, also by keyboard. */
export function Scroller(props: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
    <section class="event-scroller" aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}
