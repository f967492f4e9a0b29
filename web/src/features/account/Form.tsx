/** What the account's forms are made of. */

import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../backend/backend";
import type { SectionProps } from "../../shared/section";
import { Button } from "../../ui/Button";
import { inWords } from "../../ui/coded";
import { Field } from "../../ui/Field";
import type english from "./messages/en";

export type Words = Pick<SectionProps<typeof english>, "t" | "catalog">;

/** Gives the text of the field with that name. */
export type Typed = (name: string) => string;

export function Form(props: {
  words: Words;
  action: string;
  onSubmit(typed: Typed): Promise<unknown>;
  children?: ComponentChildren;
}): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  async function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const data = new FormData(event.currentTarget);
    setBusy(true);
    setRefusal(null);
    await props.onSubmit((name) => String(data.get(name) ?? "")).catch(setRefusal);
    setBusy(false);
  }
  return (
    <form class="account-form" method="post" onSubmit={submit}>
      {props.children}
      {refusal && (
        <p class="account-refusal sentence" role="alert">
          {inWords("refusal", refusal, props.words)}
        </p>
      )}
      <Button primary type="submit" aria-busy={busy}>
        {props.action}
      </Button>
    </form>
  );
}

type InputProps = { label: string; help?: string } & InputHTMLAttributes<HTMLInputElement>;

export function Input({ label, help, ...attributes }: InputProps): JSX.Element {
  return (
    <Field label={label} help={help}>
      <input type="text" required autocapitalize="none" spellcheck={false} {...attributes} />
    </Field>
  );
}

export function NameInput({ words, help }: { words: Words; help?: string }): JSX.Element {
  return <Input label={words.t("name")} name="name" autocomplete="username" help={help} />;
}

export function PasswordInput({ label }: { label: string }): JSX.Element {
  return <Input label={label} type="password" name="password" autocomplete="current-password" />;
}

export function NewPasswordInput({ words, label }: { words: Words; label: string }): JSX.Element {
  return (
    <Input
      label={label}
      help={words.t("passwordHelp")}
      type="password"
      name="newPassword"
      autocomplete="new-password"
      minLength={8}
    />
  );
}
