import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Refusal } from "../../backend/backend";
import { useBackend } from "../../backend/context";
import { withRetries } from "../../backend/retry";
import type { Draft } from "../../board/editing";
import { games } from "../../games/registry";
import { t } from "../../lib/i18n/locale";
import { useLoaded } from "../../lib/useLoaded";
import { OptionFields } from "../../shared/OptionFields";
import { Button } from "../../ui/Button";
import { inWords } from "../../ui/coded";
import { Choice, Field } from "../../ui/Field";
import { Loading, Page } from "../../ui/Page";
import { Actions } from "./Actions";
import type { EditorContext, Verdict } from "./context";
import { type Editing, useDraft } from "./useDraft";
import { type Opening, useOpening } from "./useOpening";

/** The last verdict stays on show until the next comes, but only a `current` one is acted on. */
function useVerdict(context: EditorContext, draft: Draft): { last?: Verdict; current?: Verdict } {
  const backend = useBackend();
  const fields = { game: context.name, seats: context.info.minSeats, ...draft };
  const checked = useLoaded(async () => {
    const verdict = await withRetries(backend, () => backend.request("arrange", fields)).catch(
      (fault: Refusal): Verdict => ({ fault, faulty: [], remarks: [] }),
    );
    return { draft, verdict };
  }, [draft]);
  if (typeof checked === "string") return {};
  return { last: checked.verdict, current: checked.draft === draft ? checked.verdict : undefined };
}

function Status(props: {
  context: EditorContext;
  editing: Editing;
  verdict: Verdict | undefined;
  refusal: Refusal | null;
}): JSX.Element {
  const { context, editing, verdict } = props;
  const { game, w } = context;
  const fault = props.refusal ?? verdict?.fault;
  const remarks = verdict?.remarks.map((remark) => inWords("note", remark, game)).join(" ");
  const advice = w(editing.held ? "advice.put" : "advice.pick");
  const news = verdict?.over ? w("over") : remarks;
  return (
    <p class="editor-status" role="status" data-faulty={Boolean(fault)}>
      {fault ? inWords("refusal", fault, game) : (!editing.held && news) || advice}
    </p>
  );
}

function Tools({ context, editing }: { context: EditorContext; editing: Editing }): JSX.Element {
  const { w } = context;
  const { draft, held } = editing;
  const laid = draft.pieces[held?.index ?? -1];
  return (
    <div class="editor-tools">
      <Button disabled={!laid} onClick={() => held && editing.remove(held)}>
        {w("remove")}
      </Button>
      <Button
        disabled={!laid}
        aria-pressed={Boolean(laid?.movedLast)}
        onClick={() => held && editing.toggleRest(held)}
      >
        {w("movedLast")}
      </Button>
      <Button
        glyph="undo"
        label={w("undo")}
        data-repeats
        disabled={!editing.canUndo}
        onClick={editing.undo}
      />
      <Button
        glyph="trash"
        label={w("clear")}
        disabled={!draft.pieces.length}
        onClick={() => editing.change({ pieces: [], seat: 0 })}
      />
    </div>
  );
}

function OpenForm({ context, opening }: { context: EditorContext; opening: Opening }): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    opening.open(opening.text);
  };
  return (
    <form class="share-link" onSubmit={submit}>
      <Field label={context.w("paste")}>
        <input
          type="text"
          required
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          aria-invalid={Boolean(opening.refusal)}
          value={opening.text}
          onInput={(event) => opening.type(event.currentTarget.value)}
        />
      </Field>
      <Button type="submit">{context.w("open")}</Button>
    </form>
  );
}

export function EditorPage({ context }: { context: EditorContext }): JSX.Element {
  const { name, game, editor, info, w } = context;
  const backend = useBackend();
  const editing = useDraft(name);
  const { draft, held, change } = editing;
  const opening = useOpening(context, change);
  const { last, current } = useVerdict(context, draft);
  const line = { game: name, seats: info.minSeats, options: draft.options };
  const start = useLoaded(
    () => withRetries(backend, () => backend.request("position", line)),
    [draft.options],
  );
  const sides = games[name].sides?.map((side) => t(`word.${side}`)) ?? [];
  useEffect(opening.dismiss, [draft]);

  function onKeyDown(event: KeyboardEvent): void {
    if ((event.target as Element).matches('input[type="text"]')) return;
    if (held && ["Delete", "Backspace"].includes(event.key)) editing.remove(held);
    if ((event.ctrlKey || event.metaKey) && event.key === "z") editing.undo();
  }
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  return (
    <Page title={w("title")}>
      <div class="editor">
        <h1>{w("title")}</h1>
        <div class="editor-stage">
          {start === "loading" && <Loading />}
          {start === "failed" && <p class="form-error">{t("loadFailed")}</p>}
          {typeof start !== "string" && (
            <editor.Board
              start={start.view}
              pieces={draft.pieces}
              faulty={current?.faulty ?? []}
              held={held}
              scene={opening.count}
              t={game.t}
              hold={editing.hold}
              put={editing.put}
              remove={editing.remove}
            />
          )}
        </div>
        <Status {...{ context, editing }} verdict={last} refusal={opening.refusal} />
        <Tools {...{ context, editing }} />
        <div class="sheet editor-panel">
          <Choice<number>
            legend={w("toMove")}
            value={draft.seat}
            choices={sides.map((side, seat) => [seat, side])}
            onChange={(seat) => change({ seat })}
          />
          <OptionFields
            name={name}
            options={info.options.filter(({ key }) => key in draft.options)}
            values={draft.options}
            onChange={(key, value) => change({ options: { ...draft.options, [key]: value } })}
          />
          <Actions
            {...{ context, draft }}
            verdict={current}
            toMove={`${w("toMove")}: ${sides[draft.seat]}`}
          />
          <OpenForm {...{ context, opening }} />
        </div>
      </div>
    </Page>
  );
}
