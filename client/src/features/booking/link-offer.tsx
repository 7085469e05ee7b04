import { splitLanguage } from '@shared/rules/language';
import { type ReactNode, useId } from 'react';
import { useCommonMessages } from '@/lib/messages';
import { IconButton, LinkButton } from '@/ui/button';
import { ChosenTime } from './chosen-time';
import { useBookingMessages } from './messages';

export type JustBooked = { startsAt: string; manageUrl: string };

/** Offers the customer's link after booking. A toast is gone in seconds, and without mail this is their only copy. */
export function LinkOffer({ startsAt, manageUrl, onClose }: JustBooked & { onClose(): void }): ReactNode {
  const t = useBookingMessages().offer;
  const common = useCommonMessages();
  const titleId = useId();
  return (
    <aside
      aria-labelledby={titleId}
      className="above-bottom-bar fixed inset-x-3 bottom-[var(--bottom-bar,0px)] z-40 mb-3 ml-auto max-w-sm animate-rise rounded-panel border border-line-strong bg-raised p-4 shadow-overlay print:hidden"
    >
      <p id={titleId} className="mb-1 text-base font-semibold">
        {t.title}
      </p>
      <ChosenTime startsAt={startsAt} />
      <LinkButton href={splitLanguage(new URL(manageUrl).pathname).path} className="mt-3 w-full" onClick={onClose}>
        {t.action}
      </LinkButton>
      <div className="absolute top-1 right-1">
        <IconButton icon="close" label={common.close} onClick={onClose} />
      </div>
    </aside>
  );
}
