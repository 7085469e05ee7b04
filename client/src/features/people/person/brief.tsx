import { fullName } from '@shared/rules/names';
import { formatEuros } from '@shared/rules/numbers';
import { offerName } from '@shared/rules/offers';
import { requestHref, requestTopic } from '@shared/rules/requests';
import { SERVICE_NAMES } from '@shared/rules/services';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAdminMessages } from '@/lib/admin/messages';
import { offerHref, personHref } from '@/lib/admin/requests';
import { OPENS_DRAWER } from '@/lib/admin/use-list-params';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { PhoneLink } from '@/ui/admin/contact-links';
import { DrawerSection, Fact, Facts } from '@/ui/admin/details';
import { Addresses } from './addresses';
import { usePersonMessages } from './messages';
import { distinct, type Person, requestsOf, sourceOf } from './person';

const CALL_TIME = { weekday: 'long', day: 'numeric', month: 'long', hour: '2-digit', minute: '2-digit' } as const;

/** What to know before a call. Where requests differ, the newest comes first. */
export function Brief({ person }: { person: Person }): ReactNode {
  const t = usePersonMessages();
  const { request } = useAdminMessages();
  const { fields } = useCommonMessages();
  const language = useLanguage();
  const requests = requestsOf(person).filter(({ isSpam }) => !isSpam);
  const phones = distinct(
    requests.map(({ phone }) => phone),
    (phone) => phone.replace(/^(\+|00)39|\D/g, ''),
  );
  const topics = distinct(requests.map((each) => requestTopic(each.kind, each, language)));
  // A quote request says more than "SOC" alone.
  const wants = topics.filter(
    (topic) => topic !== SERVICE_NAMES.soc[language] || !topics.some((other) => other.startsWith(`${topic},`)),
  );
  const [call] = person.appointments
    .filter(({ status, endsAt, isSpam }) => status === 'scheduled' && endsAt > person.now && !isSpam)
    .toSorted((a, b) => a.appointmentDate.localeCompare(b.appointmentDate));
  const offers = person.offers.filter(({ state }) => state === 'sent' || state === 'draft');

  return (
    <DrawerSection title={t.brief.title}>
      <Facts>
        <Fact name={fields.phone}>
          {phones.length > 0 &&
            phones.map((phone) => (
              <p key={phone} className="not-first:mt-2">
                <PhoneLink phone={phone} />
              </p>
            ))}
        </Fact>
        <Fact name={fields.email}>
          <Addresses person={person} />
        </Fact>
        <Fact name={request.language}>{requests[0]?.language === 'en' && request.languages.en}</Fact>
        <Fact name={t.brief.wants}>{wants.length > 0 && wants.map((topic) => <p key={topic}>{topic}</p>)}</Fact>
        <Fact name={t.brief.nextCall}>
          {call && (
            <Link href={requestHref('appointment', call.id)} state={OPENS_DRAWER} className="link">
              {formatDate(call.appointmentDate, language, CALL_TIME)}
            </Link>
          )}
        </Fact>
        <Fact name={t.brief.openOffer}>
          {offers.length > 0 &&
            offers.map((offer) => (
              <p key={offer.id} className="not-first:mt-2">
                <Link href={offerHref(offer)} className="link">
                  {offerName(offer, language)}
                </Link>
                <span className="block text-muted">
                  {t.net(formatEuros(offer.netCents, language))}
                  {offer.state === 'sent' && `, ${t.brief.validUntil(formatDate(offer.validUntil, language))}`}
                </span>
              </p>
            ))}
        </Fact>
        <Fact name={t.brief.source}>{requests.map((each) => sourceOf(each, person, t.source)).findLast(Boolean)}</Fact>
        <Fact name={t.brief.since}>{formatDate(requests.at(-1)?.createdAt ?? person.createdAt, language)}</Fact>
      </Facts>
    </DrawerSection>
  );
}

export function Colleagues({ person: { colleagues, email } }: { person: Person }): ReactNode {
  const t = usePersonMessages();
  if (colleagues.length === 0) return null;
  return (
    <DrawerSection title={t.colleagues(email.slice(email.indexOf('@') + 1))}>
      <ul className="border-t text-sm">
        {colleagues.map((colleague) => (
          <li key={colleague.id} className="flex flex-wrap items-baseline justify-between gap-x-4 border-b py-2">
            <Link href={personHref(colleague.id)} className="link truncate py-0.5">
              {fullName(colleague)}
            </Link>
            <span className="truncate text-muted">{colleague.email}</span>
          </li>
        ))}
      </ul>
    </DrawerSection>
  );
}
