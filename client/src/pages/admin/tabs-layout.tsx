import { type ReactNode, Suspense, useEffect } from 'react';
import { useLocation } from 'wouter';
import { useLanguage } from '@/lib/i18n';
import { LoadingState } from '@/ui/states';
import { TabPanel, Tabs } from '@/ui/tabs';
import type { LayoutProps } from './screen';

/** A path has slashes, and a tab's value becomes part of an id. */
const tabOf = (path: string): string => path.replaceAll('/', '-');

/** A row of tabs, and below them the open screen, which may be none of theirs. */
export function TabsLayout({ screens, current }: LayoutProps): ReactNode {
  const language = useLanguage();
  const [, navigate] = useLocation();
  const openTab = tabOf(current.path);

  // On a phone the row of tabs scrolls, and a link may lead to one beyond its edge.
  useEffect(() => {
    const tab = document.querySelector<HTMLElement>(`[role=tab][id$="-${openTab}"]`);
    const row = tab?.parentElement;
    if (tab && row) row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
  }, [openTab]);

  function open(tab: string): void {
    const chosen = screens.find(({ path }) => tabOf(path) === tab);
    // One click reports twice, by pointer and by focus, while the next screen is still loading.
    if (chosen && !location.pathname.endsWith(chosen.path)) navigate(chosen.path);
  }

  // The open tab refers to its panel, which must be there from the start.
  const loadingPanel = (
    <TabPanel value={openTab}>
      <LoadingState />
    </TabPanel>
  );

  return (
    <Tabs
      label={current.section.title[language]}
      tabs={screens.map(({ path, title }) => ({ value: tabOf(path), label: title[language] }))}
      value={openTab}
      onValueChange={open}
    >
      <div className="pt-4 md:pt-6">
        <Suspense fallback={current.isUnlisted ? <LoadingState /> : loadingPanel}>
          {screens.map(({ path, Content }) => (
            <TabPanel key={path} value={tabOf(path)}>
              {/* Radix keeps a closed panel for one more render, in which it would read the next tab's `?id=`. */}
              {path === current.path && <Content />}
            </TabPanel>
          ))}
          {current.isUnlisted && <current.Content />}
        </Suspense>
      </div>
    </Tabs>
  );
}
