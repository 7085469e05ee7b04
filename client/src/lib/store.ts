import { useSyncExternalStore } from 'react';

export type Store<T> = {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
  /** What a prerendered page shows, which knows nothing of the visitor. */
  prerendered: T;
};

/** A value that distant parts of the page share. `restore` gives its first value in a browser. */
export function createStore<T>(prerendered: T, restore?: () => T): Store<T> {
  let value = restore && !import.meta.env.SSR ? restore() : prerendered;
  const listeners = new Set<() => void>();
  return {
    prerendered,
    get: () => value,
    set(next): void {
      value = next;
      for (const listener of listeners) listener();
    },
    subscribe(listener): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get, () => store.prerendered);
}
