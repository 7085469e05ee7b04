import { splitLanguage } from '@shared/rules/language';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { scrollToSection } from '@/lib/scroll';

const SECTION_DELAY_MS = 100;

const pathInAddress = (): string => splitLanguage(location.pathname).path;

/** Does on a change of page what a browser does on a load: the top, the section asked for, or where the visitor was. */
export function useArrival(page: string): void {
  const previous = useRef(page);
  const returningTo = useRef<number>(undefined);

  useEffect(() => {
    // The browser restores the position too early, while the page being left is still in view.
    const positions = new Map<string, number>();
    const controller = new AbortController();
    let inView = pathInAddress();
    const leave = ({ type }: Event): void => {
      positions.set(inView, scrollY);
      inView = pathInAddress();
      returningTo.current = type === 'popstate' ? (positions.get(inView) ?? 0) : undefined;
    };
    for (const type of ['popstate', 'pushState', 'replaceState'])
      addEventListener(type, leave, { signal: controller.signal });
    return () => controller.abort();
  }, []);

  useLayoutEffect(() => {
    const from = previous.current;
    previous.current = page;
    // Within one page, such as between the admin's tabs, the focus stays where the visitor put it.
    if (from === page) return;
    scrollTo(0, returningTo.current ?? 0);
    document.querySelector('main')?.focus({ preventScroll: true });

    const section: string = history.state?.section ?? location.hash.slice(1);
    if (!section || returningTo.current !== undefined) return;
    const timer = setTimeout(() => scrollToSection(section), SECTION_DELAY_MS);
    return () => clearTimeout(timer);
  }, [page]);
}
