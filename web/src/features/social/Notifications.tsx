import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useBackend } from "../../backend/context";
import { notifying, setNotifying } from "../../lib/notifying";
import { Check } from "../../ui/Field";
import { canNotify, subscribe, unsubscribe } from "./subscription";
import { explain, type Words } from "./words";

export function Notifications(words: Words): JSX.Element {
  const { t } = words;
  const backend = useBackend();
  const [trying, setTrying] = useState(false);
  const [problem, setProblem] = useState("");
  async function turnOn(): Promise<void> {
    if ((await Notification.requestPermission()) !== "granted")
      return setProblem(t("notify.denied"));
    await subscribe(backend);
    setNotifying(true);
  }
  async function change(wanted: boolean): Promise<void> {
    setProblem("");
    setTrying(wanted);
    await (wanted ? turnOn() : unsubscribe(backend)).catch((failure) =>
      setProblem(failure instanceof Error ? t("notify.failed") : explain(words, failure)),
    );
    setTrying(false);
  }
  return (
    <section class="social-section">
      <h2>{t("notify.title")}</h2>
      <p>{t(canNotify ? "notify.about" : "notify.unable")}</p>
      {canNotify && (
        <Check label={t("notify.on")} checked={notifying.value || trying} onChange={change} />
      )}
      <p class="social-problem" role="alert">
        {problem}
      </p>
    </section>
  );
}
