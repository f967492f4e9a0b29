import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../lib/i18n/locale";
import { playSound } from "../lib/sound";
import type { Coded } from "../protocol";
import { inWords, type Wording } from "./coded";
import { Glyph, type GlyphName } from "./Glyph";

const toast = signal<{ text: string; refused: boolean; glyph?: GlyphName; at: number } | null>(
  null,
);

export function showToast(text: string, refused = false, glyph?: GlyphName): void {
  toast.value = { text, refused, glyph, at: performance.now() };
}

export function showRefusal(refusal: Coded, wording?: Wording): void {
  showToast(inWords("refusal", refusal, wording), true);
  playSound("refusal");
}

/** A move has been played, so the reason against an earlier try is out of date. */
export function dropRefusal(): void {
  if (toast.value?.refused) toast.value = null;
}

/** Passing news, under the lasting notices: that the connection is lost, and the children. */
export function Toasts(props: { offline: boolean; children: ComponentChildren }): JSX.Element {
  const { offline, children } = props;
  const shown = toast.value;
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(
      () => {
        toast.value = null;
      },
      3000 + shown.text.length * 40,
    );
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
      {children}
      {shown && (
        <p class="toast" key={shown.at}>
          <Glyph name={shown.glyph ?? (shown.refused ? "warning" : "check")} />
          <span class="sentence">{shown.text}</span>
        </p>
      )}
    </div>
  );
}
