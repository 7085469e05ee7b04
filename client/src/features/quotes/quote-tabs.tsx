import { type ReactNode, useEffect, useState } from 'react';
import { useDraftState } from '@/lib/form-drafts';
import { trackStep } from '@/lib/funnel';
import { scrollToSection } from '@/lib/scroll';
import type { SentRequest } from '@/ui/next-steps/request-sent';
import { UntilSent } from '@/ui/next-steps/until-sent';
import { TabPanel, Tabs } from '@/ui/tabs';
import { Calculator } from './calculator';
import { Configurator } from './configurator';
import { useQuoteMessages } from './messages';
import { useModuleChoice } from './use-module-choice';

const TABS = ['quick', 'custom'] as const;

/** The calculator and the configurator. They belong in a band section with the id `calculator`. */
export function QuoteTabs(): ReactNode {
  const t = useQuoteMessages().tabs;
  const [tab, setTab] = useState<(typeof TABS)[number]>('quick');
  const [sent, setSent] = useState<SentRequest | null>(null);
  // The one number of the calculator, the configurator and its dialog, as typed. Null until the visitor gives one.
  const [endpoints, setEndpoints] = useDraftState<string | null>('/api/soc-quotes#endpoints', null);
  const choice = useModuleChoice(() => setTab('custom'));

  useEffect(() => {
    if (tab === 'custom') trackStep('quote', 'opened');
  }, [tab]);

  function configure(count: number): void {
    setSent(null);
    setEndpoints(String(count));
    setTab('custom');
    // The button that was pressed goes away with its panel.
    scrollToSection('calculator');
  }

  return (
    <Tabs
      label={t.label}
      tabs={TABS.map((value) => ({ value, label: t[value] }))}
      value={tab}
      onValueChange={(next) => setTab(next)}
    >
      <TabPanel value="quick" forceMount tabIndex={-1} className="mt-8">
        <Calculator endpoints={endpoints} onEndpointsChange={setEndpoints} onConfigure={configure} />
      </TabPanel>
      <TabPanel value="custom" forceMount tabIndex={-1} className="mt-8">
        <UntilSent sent={sent} onAgain={() => setSent(null)}>
          <Configurator
            choice={choice}
            endpoints={endpoints}
            onEndpointsChange={setEndpoints}
            onSent={(sender) => setSent({ service: 'soc', sender })}
          />
        </UntilSent>
      </TabPanel>
    </Tabs>
  );
}
