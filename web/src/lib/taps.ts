/** A double tap counts once. */

const DOUBLE_TAP_MILLISECONDS = 350;

let lastClick: MouseEvent | undefined;
let shield: HTMLElement | undefined;

/**
 * Call it while handling a tap, to absorb the second of a double tap. It covers the place and not
 * the control, since a quick answer may already have put another control there.
 */
export function absorbDoubleTap(): void {
  if (!lastClick?.eventPhase || !lastClick.detail) return;
  const cover = document.createElement("div");
  cover.className = "tap-shield";
  cover.style.translate = `${lastClick.clientX}px ${lastClick.clientY}px`;
  // A press on it would take the focus away.
  cover.onmousedown = (event) => event.preventDefault();
  document.body.append(cover);
  shield = cover;
  setTimeout(() => cover.remove(), DOUBLE_TAP_MILLISECONDS);
}

/** Nothing outside a modal dialog takes taps, so one that a tap has opened must take the cover in. */
export function absorbWithin(dialog: HTMLElement): void {
  if (shield?.isConnected) dialog.append(shield);
}

/** Covers every button and link, but those marked `data-repeats`. A board decides for itself. */
export function guardTaps(): void {
  const guard = (event: MouseEvent): void => {
    lastClick = event;
    const control = (event.target as Element).closest("button, a[href]");
    if (control && !control.closest("[data-board], [data-repeats]")) absorbDoubleTap();
  };
  addEventListener("click", guard, true);
}
