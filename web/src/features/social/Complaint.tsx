import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../backend/context";
import type { Whom } from "../../protocol";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { explain, type Words } from "./words";
import "./social.css";

export const TEXT_LENGTH = 300;

export interface Subject {
  whom: Whom;
  name: string;
  quote?: string;
}

/** Blocks somebody, reports them, or both. */
export function Complaint(props: Words & Subject & { onClose(): void }): JSX.Element {
  const { t, whom, name, quote, onClose } = props;
  const backend = useBackend();
  const [reason, setReason] = useState("");
  const [done, setDone] = useState<string[]>([]);
  const [problem, setProblem] = useState("");
  const send = (type: "block" | "report") =>
    backend.request(type, { whom, reason }).then(
      () => {
        setProblem("");
        setDone((before) => [...before, type]);
      },
      (refusal) => setProblem(explain(props, refusal)),
    );
  const action = (type: "block" | "report"): JSX.Element => (
    <div role="status">
      {done.includes(type) ? (
        <strong>{t(`${type}.done`)}</strong>
      ) : (
        <Button onClick={() => send(type)}>{t(type)}</Button>
      )}
    </div>
  );
  return (
    <Dialog title={name} onClose={onClose}>
      {quote && <q class="chat-quote">{quote}</q>}
      <p>{t("block.about")}</p>
      {action("block")}
      <Field label={t("report.reason")}>
        <input
          type="text"
          maxLength={TEXT_LENGTH}
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </Field>
      {action("report")}
      <p class="social-problem" role="alert">
        {problem}
      </p>
    </Dialog>
  );
}
