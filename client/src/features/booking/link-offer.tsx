import { splitLanguage } from '@shared/rules/language';
import type { ReactNode } from 'react';
import { useSite } from '@/lib/site';
import { LinkButton } from '@/ui/button';
import { ChosenTime } from '@/ui/calendar/chosen-time';
import { SentCard } from '@/ui/next-steps/sent-card';
import { IfWordsLoad, Steps } from '@/ui/next-steps/steps';
import { useBookingMessages } from './messages';

export type JustBooked = { startsAt: string; manageUrl: string };

/** Offers the customer's link after booking. A toast is gone in seconds, and without mail this is their only copy. */
export function LinkOffer({ startsAt, manageUrl, onClose }: JustBooked & { onClose(): void }): ReactNode {
  const t = useBookingMessages().offer;
  const { mailEnabled } = useSite();
  return (
    <SentCard title={t.title} onClose={onClose}>
      <ChosenTime startsAt={startsAt} />
      <IfWordsLoad>
        {({ heading, booking }) => (
          <Steps heading={heading} steps={[mailEnabled ? booking.mail : booking.noMail, booking.call]} />
        )}
      </IfWordsLoad>
      <LinkButton href={splitLanguage(new URL(manageUrl).pathname).path} className="mt-3 w-full" onClick={onClose}>
        {t.action}
      </LinkButton>
    </SentCard>
  );
}
