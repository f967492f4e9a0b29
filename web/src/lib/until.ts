import { effect, type ReadonlySignal } from "@preact/signals";

/** Waits until a signal's value passes the test. */
export function until<T>(source: ReadonlySignal<T>, test: (value: T) => boolean): Promise<void> {
  return new Promise((resolve) => {
    effect(function () {
      if (!test(source.value)) return;
      this.dispose();
      resolve();
    });
  });
}
