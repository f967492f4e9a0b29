/** The keyboard in a Viewport: one tab stop for all its spots, and arrow keys between them. */

export const directions: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function spotsIn(root: Element): SVGElement[] {
  return [...root.querySelectorAll<SVGElement>(".spot:not([aria-hidden])")];
}

/** Gives the spot that is the tab stop. */
export function keepOneTabStop(root: Element): SVGElement | undefined {
  for (const spot of root.querySelectorAll(".spot[aria-hidden]")) spot.removeAttribute("tabindex");
  const spots = spotsIn(root);
  const stop =
    spots.find((spot) => spot === document.activeElement) ??
    spots.find((spot) => spot.getAttribute("tabindex") === "0") ??
    spots[0];
  for (const spot of spots) spot.setAttribute("tabindex", spot === stop ? "0" : "-1");
  return stop;
}

function middle(spot: Element): [number, number] {
  const box = (spot.firstElementChild ?? spot).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** Left and right go through every spot in reading order, so that none is out of reach. */
function inReadingOrder(
  spots: SVGElement[],
  from: SVGElement,
  step: number,
): SVGElement | undefined {
  const sorted = spots
    .map((spot) => ({ spot, at: middle(spot) }))
    .sort((a, b) => (Math.abs(a.at[1] - b.at[1]) > 2 ? a.at[1] - b.at[1] : a.at[0] - b.at[0]))
    .map(({ spot }) => spot);
  return sorted.at((sorted.indexOf(from) + step) % sorted.length);
}

function nearestRow(spots: SVGElement[], from: SVGElement, step: number): SVGElement | undefined {
  const [x, y] = middle(from);
  return spots
    .map((spot) => ({
      spot,
      ahead: (middle(spot)[1] - y) * step,
      aside: Math.abs(middle(spot)[0] - x),
    }))
    .filter(({ ahead }) => ahead > 2)
    .sort((a, b) => a.ahead + a.aside - b.ahead - b.aside)[0]?.spot;
}

export function moveFocus(root: Element, event: KeyboardEvent): void {
  const direction = directions[event.key];
  const spots = spotsIn(root);
  const from = spots.find((spot) => spot === document.activeElement);
  if (!direction || !from) return;
  event.preventDefault();
  event.stopPropagation();
  const [dx, dy] = direction;
  const next = dx ? inReadingOrder(spots, from, dx) : nearestRow(spots, from, dy);
  next?.focus({ preventScroll: true });
  keepOneTabStop(root);
}
