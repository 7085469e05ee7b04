import type { MailStatus } from '@shared/rules/mail';
import { formatEuros } from '@shared/rules/numbers';
import { type OfferState, offerName } from '@shared/rules/offers';
import type { ComponentType, ReactNode } from 'react';
import { Link } from 'wouter';
import { offerHref } from '@/lib/admin/requests';
import { useMay } from '@/lib/admin/team';
import { OPENS_DRAWER } from '@/lib/admin/use-list-params';
import { useLanguage } from '@/lib/i18n';
import { DrawerSection } from '@/ui/admin/details';
import { Entry, Written } from './entry';
import { describeEvent } from './events';
import { usePersonMessages } from './messages';
import { EditNoteButton } from './notes';
import { type Person, requestsOf } from './person';
import { RequestEntry } from './request-entry';

/** Other features' words for their own states. */
export type Badges = {
  OfferBadge: ComponentType<{ state: OfferState; mailStatus?: MailStatus | null }>;
  MailBadge: ComponentType<{ status: MailStatus }>;
};

type Item = [at: string, entry: ReactNode];

/** Everything, newest first. */
export function Timeline({ person, OfferBadge, MailBadge }: Badges & { person: Person }): ReactNode {
  const t = usePersonMessages();
  const language = useLanguage();
  const may = useMay();

  function ofMail({ id, subject, status, sentAt, createdAt }: Person['mail'][number]): Item {
    const at = sentAt ?? createdAt;
    const text = `${t.timeline.mail}: ${subject}`;
    const title = may('owner') ? (
      <Link href={`/admin/mail?id=${id}`} state={OPENS_DRAWER} className="hover:underline">
        {text}
      </Link>
    ) : (
      text
    );
    return [
      at,
      <Entry key={id} at={at} title={title} aside={status !== 'sent' && <MailBadge status={status} />} isMinor />,
    ];
  }

  function ofEvent(event: Person['history'][number]): Item {
    const title = describeEvent(event, person, t, language);
    return [event.createdAt, title && <Entry key={event.id} at={event.createdAt} title={title} isMinor />];
  }

  function ofNote(note: Person['notes'][number]): Item {
    return [
      note.writtenAt,
      <Entry
        key={note.id}
        at={note.writtenAt}
        title={t.notes.title}
        aside={<EditNoteButton personId={person.id} note={note} />}
      >
        <Written text={note.text} />
      </Entry>,
    ];
  }

  function ofOffer(offer: Person['offers'][number]): Item {
    const title = (
      <Link href={offerHref(offer)} className="link">
        {offerName(offer, language)}
      </Link>
    );
    return [
      offer.createdAt,
      <Entry
        key={offer.id}
        at={offer.createdAt}
        title={title}
        aside={<OfferBadge state={offer.state} mailStatus={offer.mailStatus} />}
      >
        <p>{[offer.title, t.net(formatEuros(offer.netCents, language))].filter(Boolean).join(' · ')}</p>
      </Entry>,
    ];
  }

  // What shares an instant keeps this order, which puts an effect above its cause.
  const items = [
    ...person.mail.map(ofMail),
    ...person.history.map(ofEvent),
    ...person.notes.toReversed().map(ofNote),
    ...person.offers.map(ofOffer),
    ...requestsOf(person).map(
      (request): Item => [request.createdAt, <RequestEntry key={request.id} request={request} person={person} />],
    ),
  ].toSorted(([a], [b]) => b.localeCompare(a));

  return (
    <DrawerSection title={t.timeline.title}>
      <ol aria-label={t.timeline.title} className="border-t pt-4">
        {items.map(([, entry]) => entry)}
      </ol>
      {person.isPartial && <p className="mt-4 text-sm text-muted">{t.timeline.partial}</p>}
    </DrawerSection>
  );
}
