import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the components, and tells them when it changes. */
export interface Store<T> {
  readonly value: T;
  set(value: T): void;
  /** Gives the function that stops listening. */
  listen(listener: (value: T) => void): () => void;
}

export function createStore<T>(initial: T): Store<T> {
  const listeners = new Set<(value: T) => void>();
  const store = {
    value: initial,
    set(value: T) {
      store.value = value;
      for (const listener of [...listeners]) listener(value);
    },
    listen(listener: (value: T) => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
  return store;
}

export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useState({});
  useLayoutEffect(() => store.listen(() => redraw({})), [store]);
  return store.value;
}

/** Waits until a store's value passes the test. */
export function until<T>(store: Store<T>, test: (value: T) => boolean): Promise<void> {
  return new Promise((resolve) => {
    if (test(store.value)) return resolve();
    const stop = store.listen((value) => {
      if (!test(value)) return;
      stop();
      resolve();
    });
  });
}
