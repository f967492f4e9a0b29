import { useEffect, useState } from "preact/hooks";

export type Loaded<T> = T | "loading" | "failed";

/** Loads again when the inputs change. Meanwhile the last value stays, so the page does too. */
export function useLoaded<T extends object>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>("loading");
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded(value),
      () => wanted && setLoaded((last) => (last === "loading" ? "failed" : last)),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded;
}
