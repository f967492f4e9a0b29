import type { ButtonHTMLAttributes, JSX, Ref } from "preact";
import { useRef } from "preact/hooks";
import { Glyph, type GlyphName } from "./Glyph";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "onClick"> {
  primary?: boolean;
  /** With no frame or fill. */
  quiet?: boolean;
  glyph?: GlyphName;
  /** The name and tooltip of a button that has no words on it. */
  label?: string;
  /** Makes it a link that looks like a button. */
  href?: string;
  class?: string;
  buttonRef?: Ref<HTMLButtonElement>;
  /** If it gives a promise, the button takes no more presses until that is settled. */
  onClick?(event: MouseEvent): unknown;
}

export function Button(props: Props): JSX.Element {
  const { primary, quiet, glyph, label, href, buttonRef, children, onClick, ...attributes } = props;
  const busy = useRef(false);
  function press(event: MouseEvent): void {
    if (busy.current) return;
    const work = onClick?.(event);
    // A board has its own guard, which knows the presses that may be repeated.
    if (!(work instanceof Promise) || (event.target as Element).closest("[data-board]")) return;
    busy.current = true;
    work.finally(() => {
      busy.current = false;
    });
  }
  const looks = [primary && "primary", quiet && "quiet", glyph && !children && "glyph-button"];
  const classes = ["button", ...looks, props.class].filter(Boolean).join(" ");
  const named = { "aria-label": label, title: label };
  const content = (
    <>
      {glyph && <Glyph name={glyph} />}
      {children}
    </>
  );
  return href === undefined ? (
    <button
      type="button"
      {...named}
      {...attributes}
      class={classes}
      ref={buttonRef}
      onClick={press}
    >
      {content}
    </button>
  ) : (
    <a {...named} class={classes} href={href}>
      {content}
    </a>
  );
}
