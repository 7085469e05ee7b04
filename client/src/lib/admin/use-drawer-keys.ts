import { type RefObject, useEffect, useEffectEvent } from 'react';

const TAKES_TEXT = 'input:not([type=checkbox]), textarea, select, [contenteditable]';

/** Hears plain keys while the drawer that holds `part` is the top dialog, and nobody is typing. */
export function useDrawerKeys(part: RefObject<Element | null>, onKey: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.target instanceof Element && event.target.closest(TAKES_TEXT)) return;
    const top = [...document.querySelectorAll('[role=dialog], [role=alertdialog]')].at(-1);
    if (top?.contains(part.current)) onKey(event);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => hear(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
