import type { ButtonHTMLAttributes, JSX, Ref } from "preact";
import { Glyph, type GlyphName } from "./Glyph";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class"> {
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
}

export function Button(props: Props): JSX.Element {
  const { primary, quiet, glyph, label, href, buttonRef, children, ...attributes } = props;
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
    <button type="button" {...named} {...attributes} class={classes} ref={buttonRef}>
      {content}
    </button>
  ) : (
    <a {...named} class={classes} href={href}>
      {content}
    </a>
  );
}
