import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../lib/i18n/locale";
import { GlyphButton } from "./Glyph";

/** A modal that is open for as long as it is drawn. Escape and a press outside it close it. */
export function Dialog(props: {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.addEventListener("click", ({ target }) => target === dialog && dialog.close());
    // Closing it before it is removed gives the focus back to what opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={props.wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onClose={props.onClose}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{props.title}</h2>
        <GlyphButton glyph="close" label={t("close")} onClick={props.onClose} />
      </div>
      <div class="dialog-body" tabIndex={props.wide ? 0 : undefined}>
        {props.children}
      </div>
    </dialog>
  );
}
