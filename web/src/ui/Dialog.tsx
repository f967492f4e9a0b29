import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../lib/i18n/locale";
import { absorbWithin } from "../lib/taps";
import { Button } from "./Button";

/** A modal that is open for as long as it is drawn. Escape and a press outside it close it. */
export function Dialog(props: {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** It interrupts with a warning, which is its title. */
  alert?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    if (dialog) absorbWithin(dialog);
    dialog?.addEventListener("click", ({ target }) => target === dialog && dialog.close());
    // Closing it before it is removed gives the focus back to what opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={props.wide ? "dialog wide" : "dialog"}
      role={props.alert ? "alertdialog" : undefined}
      aria-labelledby={titleId}
      // Being removed closes it too, which is no news to whoever removed it.
      onClose={() => element.current && props.onClose()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{props.title}</h2>
        <Button quiet glyph="close" label={t("close")} onClick={props.onClose} />
      </div>
      <div class="dialog-body" tabIndex={props.wide ? 0 : undefined}>
        {props.children}
      </div>
    </dialog>
  );
}

/** A dialog's last row: Cancel, and the button that acts. */
export function Confirm(props: { label: string; action(): void; onClose(): void }): JSX.Element {
  const confirm = (): void => {
    props.action();
    props.onClose();
  };
  return (
    <div class="dialog-buttons">
      <Button onClick={props.onClose}>{t("cancel")}</Button>
      <Button primary onClick={confirm}>
        {props.label}
      </Button>
    </div>
  );
}

/** Asks before something that cannot be undone. `text` says what will follow. */
export function Question(props: {
  title: string;
  text: string;
  label: string;
  action(): void;
  onClose(): void;
}): JSX.Element {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <p>{props.text}</p>
      <Confirm {...props} />
    </Dialog>
  );
}
