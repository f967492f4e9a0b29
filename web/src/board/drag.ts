import { type ComponentChild, render } from "preact";

/** How far a pointer must go, in pixels, before a press is no longer a tap. */
export const TAP_SLOP = 8;

/** The end of a drag or a pan also fires a click, which must not count as a tap. */
export function swallowNextClick(): void {
  const swallow = (event: Event): void => event.stopPropagation();
  addEventListener("click", swallow, true);
  setTimeout(() => removeEventListener("click", swallow, true));
}

function spotUnder(event: PointerEvent): Element | null {
  return document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-spot]") ?? null;
}

/**
 * Follows a press that may become a drag; a tap is left to the click. Call it on pointerdown, from an
 * element whose `touch-action` lets it move. `onDrop` gets the `data-spot` under the pointer.
 */
export function startDrag(
  press: PointerEvent,
  drag: {
    ghost: ComponentChild;
    onStart?(): void;
    onDrop(spot: string | null): void;
    /** The browser took the pointer away in mid-drag. */
    onCancel?(): void;
  },
): void {
  if (press.button !== 0 || !press.isPrimary) return;
  press.stopPropagation();
  const ghost = document.createElement("div");
  const listening = new AbortController();
  let over: Element | null = null;

  const move = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    if (!ghost.isConnected) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < TAP_SLOP)
        return;
      ghost.className = "drag-ghost";
      render(drag.ghost, document.body.appendChild(ghost));
      drag.onStart?.();
    }
    ghost.style.transform = `translate(calc(${event.clientX}px - 50%), calc(${event.clientY}px - 50%))`;
    over?.removeAttribute("data-over");
    over = spotUnder(event);
    over?.setAttribute("data-over", "");
  };

  const end = (event: PointerEvent): void => {
    if (event.pointerId !== press.pointerId) return;
    listening.abort();
    over?.removeAttribute("data-over");
    if (!ghost.isConnected) return;
    render(null, ghost);
    ghost.remove();
    swallowNextClick();
    if (event.type === "pointerup")
      drag.onDrop(spotUnder(event)?.getAttribute("data-spot") ?? null);
    else drag.onCancel?.();
  };

  addEventListener("pointermove", move, { signal: listening.signal });
  addEventListener("pointerup", end, { signal: listening.signal });
  addEventListener("pointercancel", end, { signal: listening.signal });
}
