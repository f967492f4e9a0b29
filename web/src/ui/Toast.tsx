import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { link, type Refusal } from "../backend/connection";
import { t } from "../lib/i18n/locale";
import { playSound } from "../lib/sound";
import { createStore, useStore } from "../lib/store";
import { inWords, type Wording } from "./coded";
import { Glyph } from "./Glyph";

const toast = createStore<{ text: string; refused: boolean; at: number } | null>(null);

export function showToast(text: string, refused = false): void {
  toast.set({ text, refused, at: performance.now() });
}

export function showRefusal(refusal: Refusal, wording?: Wording): void {
  showToast(inWords("refusal", refusal, wording), true);
  playSound("refusal");
}

/** A move has been played, so the reason against an earlier try is out of date. */
export function dropRefusal(): void {
  if (toast.value?.refused) toast.set(null);
}

/** Passing news, and the lasting notice that the connection is lost. */
export function Toasts(): JSX.Element {
  const shown = useStore(toast);
  const offline = useStore(link) === "offline";
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => toast.set(null), 3000 + shown.text.length * 40);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="toasts" role="alert">
      {offline && (
        <p class="toast offline">
          <span class="spinner" />
          {t("offline")}
        </p>
      )}
      {shown && (
        <p class="toast" key={shown.at}>
          <Glyph name={shown.refused ? "warning" : "check"} />
          <span class="sentence">{shown.text}</span>
        </p>
      )}
    </div>
  );
}
