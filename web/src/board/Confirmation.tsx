import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../lib/i18n/locale";
import { Button } from "../ui/Button";

/** The two answers to a move that waits to be confirmed. Someone at the keyboard is taken to them. */
export function Confirmation(props: { onConfirm(): void; onCancel(): void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (document.activeElement?.matches("[data-board] :focus-visible")) button.current?.focus();
  }, []);
  return (
    <>
      <Button glyph="close" label={t("cancel")} onClick={props.onCancel} />
      <Button primary buttonRef={button} data-action="confirm" onClick={props.onConfirm}>
        {t("confirmMove")}
      </Button>
    </>
  );
}
