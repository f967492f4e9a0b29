/** Chances as whole percentages. */

/** Only a certainty rounds to 0 or 100. */
export function wholePercent(chance: number): number {
  const rounded = Math.round(100 * chance);
  return chance > 0 && chance < 1 ? Math.min(Math.max(rounded, 1), 99) : rounded;
}

/** Every seat's, adding up to 100. The seats that rounding moved the most make up the difference. */
export function wholePercents(chances: number[]): number[] {
  const percents = chances.map(wholePercent);
  const spare = 100 - percents.reduce((sum, each) => sum + each, 0);
  const step = Math.sign(spare);
  const adjustable = chances
    .map((chance, seat) => ({ seat, whole: wholePercent(chance), exact: 100 * chance }))
    .filter(({ whole }) => whole > 0 && whole + step > 0)
    .sort((a, b) => step * (b.exact - b.whole - (a.exact - a.whole)));
  for (let left = Math.abs(spare); left--; ) {
    const { seat } = adjustable[left % adjustable.length] ?? { seat: 0 };
    percents[seat] = (percents[seat] ?? 0) + step;
  }
  return percents;
}
