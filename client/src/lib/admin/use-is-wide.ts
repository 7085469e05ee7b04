import { useSyncExternalStore } from 'react';

const WIDTHS = { sm: '40rem', lg: '64rem' };

function subscribe(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

/** Whether the window has reached a breakpoint, for what a style alone can't decide. */
export function useIsWide(breakpoint: keyof typeof WIDTHS): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(`(min-width: ${WIDTHS[breakpoint]})`).matches);
}
