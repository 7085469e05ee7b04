import { retestDay } from '@shared/rules/contracts';
import { addDays, type Day } from '@shared/rules/days';
import { romeDay } from '@shared/rules/rome-time';
import type { Json, Offer } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery, withParams } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { Link } from '@/ui/link';
import { CONTRACTS_PATH, contractHref } from './api';
import { useContractMessages } from './messages';

type Props = { offer: Json<Offer> };

const NOTE = 'mb-6 flex flex-wrap items-center gap-x-4 gap-y-1 border-l-2 border-line-strong pl-4 text-sm';

function ItsContract({ offer }: Props): ReactNode {
  const t = useContractMessages().offer;
  const language = useLanguage();
  const contract = useQuery(adminQuery(withParams(CONTRACTS_PATH, { offerId: offer.id }))).data?.[0];
  if (!contract) return null;
  const { startDate, endDate } = contract;
  return (
    <p className={NOTE}>
      {offer.status === 'draft' || offer.status === 'sent'
        ? t.renews(formatDate(addDays(endDate, 1), language, 'short'))
        : t.made(formatDate(startDate, language, 'short'), formatDate(endDate, language, 'short'))}
      <Link href={contractHref(contract)} className="link py-1">
        {t.open}
      </Link>
    </p>
  );
}

/** Winning sets the follow-up by itself, unless the customer had another. Then it is offered here. */
function Retest({ personId, day }: { personId: string; day: Day }): ReactNode {
  const t = useContractMessages().offer;
  const language = useLanguage();
  const path = `/api/admin/people/${personId}` as const;
  const { data: person } = useQuery(adminQuery(path));
  const set = useChange({
    send: (followUpDate: Day | null) =>
      api(`${path}/follow-up`, { method: 'PUT', body: { followUpDate: day, expected: { followUpDate } } }),
    failure: t.failure,
  });
  if (!person) return null;
  const { followUpDate } = person;
  const today = romeDay(new Date(person.now));
  if (day < today) return null;
  if (followUpDate === day) {
    return (
      <p className={NOTE}>
        {t.retestSet(formatDate(day, language, 'short'))}
        <Link href={`/admin/people/${personId}`} className="link py-1">
          {t.change}
        </Link>
      </p>
    );
  }
  return (
    <p className={NOTE}>
      {t.retestProposed(formatDate(day, language, 'short'))}.{' '}
      {followUpDate && followUpDate >= today && t.replaces(formatDate(followUpDate, language, 'short'))}
      <Button variant="secondary" size="sm" busy={set.isPending} onClick={() => set.mutate(followUpDate)}>
        {t.set}
      </Button>
    </p>
  );
}

/** What an offer leads to: the contract that it made or would renew, and after a VAPT the next test. */
export function AfterOffer({ offer }: Props): ReactNode {
  const { status, service, personId, closedAt, renewsContractId } = offer;
  const isWon = status === 'won';
  return (
    <>
      {(isWon || renewsContractId) && <ItsContract offer={offer} />}
      {isWon && service === 'vapt' && personId && closedAt && (
        <Retest personId={personId} day={retestDay(new Date(closedAt))} />
      )}
    </>
  );
}
