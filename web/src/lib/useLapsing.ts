import { useMemo, useState } from "preact/hooks";

/**
 * A state that starts afresh whenever one of the `inputs` changes. A setter belongs to the inputs
 * that it was given with, so a late answer about an earlier position changes nothing.
 */
export function useLapsing<T>(fresh: T, inputs: unknown[]): [T, (value: T) => void] {
  const held = useMemo(() => ({ value: fresh }), inputs);
  const [, redraw] = useState({});
  const set = (value: T): void => {
    held.value = value;
    redraw({});
  };
  return [held.value, set];
}
