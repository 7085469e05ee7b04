import { formatEuros } from '@shared/rules/numbers';
import { offerName } from '@shared/rules/offers';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { creatorOf, type HistoryEvent } from '@/lib/admin/history';
import { offerHref } from '@/lib/admin/requests';
import { useLanguage } from '@/lib/i18n';
import type { TimelineEntry, TimelineSource } from '@/ui/admin/timeline';
import { useOfferAdminMessages } from './messages';
import { OfferStateBadge } from './state-badge';

function Change({ name, event: { event, details } }: { name: string; event: HistoryEvent }): ReactNode {
  const words: Record<string, string> = useOfferAdminMessages().timeline.events;
  const answered = details.to === 'won' ? 'accepted' : 'declined';
  const moved = details.to === 'sent' ? 'reopened' : String(details.to);
  const key = event !== 'status' ? event : details.by === 'customer' ? answered : moved;
  return `${name}: ${words[key] ?? key}`;
}

function Summary({ title, netCents }: { title: string; netCents: number }): ReactNode {
  const t = useOfferAdminMessages().timeline;
  return <p>{[title, t.net(formatEuros(netCents, useLanguage()))].filter(Boolean).join(' · ')}</p>;
}

/** Each offer, and what has happened to it since it was made. */
export const offerEntries: TimelineSource = ({ offers, history }, language) =>
  offers.flatMap((offer): TimelineEntry[] => {
    const name = offerName(offer, language);
    const changes = history.filter(({ subjectId, event }) => subjectId === offer.id && event !== 'created');
    return [
      ...changes.map((event) => ({
        id: event.id,
        at: event.createdAt,
        authorId: event.memberId,
        title: <Change name={name} event={event} />,
        isMinor: true,
      })),
      {
        id: offer.id,
        at: offer.createdAt,
        authorId: creatorOf(history, offer.id),
        title: (
          <Link href={offerHref(offer)} className="link">
            {name}
          </Link>
        ),
        aside: <OfferStateBadge state={offer.state} mailStatus={offer.mailStatus} />,
        body: <Summary title={offer.title} netCents={offer.netCents} />,
      },
    ];
  });
