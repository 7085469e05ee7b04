import { type ReactNode, Suspense, useEffect } from 'react';
import { useLocation } from 'wouter';
import { LoadingState } from '@/ui/states';
import { TabPanel, Tabs } from '@/ui/tabs';
import { useFrameMessages } from './messages';
import { type AdminScreen, SCREENS, screenPath } from './screens';

const TABS = SCREENS.filter(({ place }) => place === 'tab');

/** The seven tabs, and below them the open screen, which may be none of theirs. */
export function ScreenTabs({ current }: { current: AdminScreen }): ReactNode {
  const t = useFrameMessages();
  const [, navigate] = useLocation();
  const openTab = current.tab ?? current.name;

  // On a phone the row of tabs scrolls, and a link may lead to one beyond its edge.
  useEffect(() => {
    const tab = document.querySelector<HTMLElement>(`[role=tab][id$="-${openTab}"]`);
    const row = tab?.parentElement;
    if (tab && row) row.scrollLeft = tab.offsetLeft - (row.clientWidth - tab.offsetWidth) / 2;
  }, [openTab]);

  function open(name: string): void {
    // One click reports twice, by pointer and by focus, while the next screen is still loading.
    if (!location.pathname.endsWith(screenPath(name))) navigate(screenPath(name));
  }

  return (
    <Tabs
      label={t.tabs}
      tabs={TABS.map(({ name }) => ({ value: name, label: t.screens[name] }))}
      value={openTab}
      onValueChange={open}
      className="mt-1"
    >
      <div className="pt-6">
        <Suspense fallback={<LoadingState />}>
          {TABS.map(({ name, Screen }) => (
            <TabPanel key={name} value={name}>
              {name === current.tab ? <current.Screen /> : <Screen />}
            </TabPanel>
          ))}
          {current.place !== 'tab' && !current.tab && <current.Screen />}
        </Suspense>
      </div>
    </Tabs>
  );
}
