import { type ReactNode, useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';

/** Covers the admin and takes it out of reach. Unlike a dialog it leaves the toasts, and Escape, alone. */
export function FullScreen({ children }: { children: ReactNode }): ReactNode {
  const screen = useRef<HTMLElement>(null);
  useEffect(() => {
    const covered = [...(document.getElementById('main')?.parentElement?.children ?? [])].filter((part) =>
      part.matches('header, section, main, footer'),
    );
    for (const part of covered) part.toggleAttribute('hidden', true);
    if (!screen.current?.contains(document.activeElement)) screen.current?.focus();
    return () => {
      for (const part of covered) part.toggleAttribute('hidden', false);
      document.getElementById('main')?.focus({ preventScroll: true });
    };
  }, []);
  return createPortal(
    <main ref={screen} tabIndex={-1} className="fixed inset-0 z-40 flex flex-col bg-surface outline-none">
      {children}
    </main>,
    document.body,
  );
}
