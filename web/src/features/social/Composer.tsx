/** The set phrases, and either a field to type in or the way to get one. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../backend/context";
import type { Phrase } from "../../protocol";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { TEXT_LENGTH } from "./Complaint";
import type { ChatState } from "./useChat";
import { explain, type Words } from "./words";

const PHRASES: Phrase[] = [
  "hello",
  "goodLuck",
  "niceMove",
  "oops",
  "thanks",
  "mustGo",
  "goodGame",
  "rematch",
];

export function Composer(props: Words & { table: string; chat: ChatState }): JSX.Element {
  const { t, table } = props;
  const { typing } = props.chat;
  const backend = useBackend();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const attempt = (request: Promise<unknown>, undo?: () => void): Promise<void> =>
    request.then(
      () => setProblem(""),
      (refusal) => {
        setProblem(explain(props, refusal));
        undo?.();
      },
    );
  function submit(event: Event): void {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    attempt(backend.request("say", { table, text }), () => setText((since) => text + since));
  }
  const allow = typing !== "offered";
  return (
    <div class="chat-composer">
      <div class="chat-phrases">
        {PHRASES.map((phrase) => (
          <Button key={phrase} onClick={() => attempt(backend.request("say", { table, phrase }))}>
            {t(`phrase.${phrase}`)}
          </Button>
        ))}
      </div>
      {typing === "open" ? (
        <form onSubmit={submit}>
          <Field label={t("message")}>
            <input
              type="text"
              autocomplete="off"
              enterkeyhint="send"
              maxLength={TEXT_LENGTH}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </Field>
          <Button primary type="submit">
            {t("send")}
          </Button>
        </form>
      ) : (
        <div class="chat-consent">
          <small role="status">{t(`typing.${typing}`)}</small>
          {typing !== "members" && (
            <Button
              primary={typing === "asked"}
              onClick={() => attempt(backend.request("allowChat", { table, allow }))}
            >
              {t(allow ? "allow" : "disallow")}
            </Button>
          )}
        </div>
      )}
      <p class="social-problem" role="alert">
        {problem}
      </p>
    </div>
  );
}
