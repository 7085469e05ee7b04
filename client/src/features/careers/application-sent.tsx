import type { ReactNode } from 'react';
import { useSite } from '@/lib/site';
import { SentCard } from '@/ui/next-steps/sent-card';
import { IfWordsLoad, Steps } from '@/ui/next-steps/steps';
import { useCareersMessages } from './messages';

export type JustApplied = { email: string; isLate: boolean };

export function ApplicationSent({ email, isLate, onClose }: JustApplied & { onClose(): void }): ReactNode {
  const { title } = useCareersMessages().form;
  const { mailEnabled } = useSite();
  return (
    <SentCard title={title} onClose={onClose}>
      <IfWordsLoad>
        {(t) => (
          <Steps
            heading={t.heading}
            steps={[mailEnabled && t.receipt, t.application[isLate ? 'closed' : 'open'](email)]}
          />
        )}
      </IfWordsLoad>
    </SentCard>
  );
}
