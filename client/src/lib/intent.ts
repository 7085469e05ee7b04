import { createContext } from 'react';

type IntentHandlers = { onPointerEnter(): void; onFocus(): void };

/** Props that run `prepare` when someone points at, touches or tabs to an element, a moment before they use it. */
export function onIntent(prepare: () => void): IntentHandlers {
  return { onPointerEnter: prepare, onFocus: prepare };
}

/** Loads the page at a path ahead of the click. The app provides it, as only the app knows the routes. */
export const PreloadContext = createContext<(path: string) => void>(() => {});
