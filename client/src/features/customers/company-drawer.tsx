import { STAGE_NAMES } from '@shared/rules/deals';
import { fullName } from '@shared/rules/names';
import { formatEuros } from '@shared/rules/numbers';
import { SERVICE_NAMES } from '@shared/rules/services';
import type { CompanyView } from '@shared/schema';
import type { ReactNode } from 'react';
import { personHref } from '@/lib/admin/requests';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { DrawerSection } from '@/ui/admin/details';
import { Drawer } from '@/ui/admin/drawer';
import { Link } from '@/ui/link';
import { COMPANIES, companyHref } from './api';
import { BillingFacts, BillingProposal } from './billing';
import { CompanyActions } from './company-actions';
import { useCustomerMessages } from './messages';

type Entry = { href: string; name: string; detail?: string; amount?: string };

/** Left out when it has no entries and no words for that. */
function Related({ title, entries, empty }: { title: string; entries: Entry[]; empty?: string }): ReactNode {
  if (entries.length === 0 && !empty) return null;
  return (
    <DrawerSection title={title}>
      {entries.length === 0 ? (
        <p className="text-sm text-muted">{empty}</p>
      ) : (
        <ul className="border-t text-sm">
          {entries.map(({ href, name, detail, amount }) => (
            <li key={href} className="flex items-baseline justify-between gap-4 border-b py-2.5">
              <div className="min-w-0 wrap-anywhere">
                <Link href={href} className="link">
                  {name}
                </Link>
                {detail && <p className="text-muted">{detail}</p>}
              </div>
              <span className="shrink-0 tabular-nums">{amount}</span>
            </li>
          ))}
        </ul>
      )}
    </DrawerSection>
  );
}

function Details({ company }: { company: CompanyView }): ReactNode {
  const t = useCustomerMessages();
  const language = useLanguage();
  const euros = (cents: number): string | undefined => (cents > 0 ? formatEuros(cents, language) : undefined);
  const { people, deals, contracts, referred, referredBy } = company;
  return (
    <>
      {people.map(
        ({ id, proposedBilling }) =>
          proposedBilling && <BillingProposal key={id} personId={id} stored={company} proposed={proposedBilling} />,
      )}
      <DrawerSection title={t.billing}>
        <BillingFacts billing={company} />
      </DrawerSection>
      <Related
        title={t.people}
        empty={referred.length === 0 ? t.nobody : undefined}
        entries={people.map((person) => ({
          href: personHref(person.id),
          name: fullName(person),
          detail: person.email,
        }))}
      />
      <Related
        title={t.contracts}
        entries={contracts.map(({ id, title, endDate, isEnded, yearlyCents }) => ({
          href: `/admin/contracts?id=${id}`,
          name: title,
          detail: `${isEnded ? t.ended : t.until} ${formatDate(endDate, language, 'short')}`,
          amount: `${formatEuros(yearlyCents, language)} ${t.aYear}`,
        }))}
      />
      <Related
        title={t.deals}
        entries={deals.map(({ id, service, stage, valueCents }) => ({
          href: `/admin/deals?id=${id}`,
          name: SERVICE_NAMES[service][language],
          detail: STAGE_NAMES[stage][language],
          amount: euros(valueCents),
        }))}
      />
      <Related
        title={t.referredBy}
        entries={referredBy ? [{ href: companyHref(referredBy.id), name: referredBy.name }] : []}
      />
      <Related
        title={t.referred}
        entries={referred.map(({ id, name, wonCents }) => ({ href: companyHref(id), name, amount: euros(wonCents) }))}
      />
    </>
  );
}

export function CompanyDrawer(): ReactNode {
  const t = useCustomerMessages();
  const language = useLanguage();
  return (
    <Drawer<CompanyView>
      path={COMPANIES}
      title={({ name }) => name}
      description={({ domain, wonCents }) =>
        [domain, wonCents > 0 && `${t.won}: ${formatEuros(wonCents, language)}`].filter(Boolean).join(' · ')
      }
      footer={(company) => <CompanyActions company={company} />}
    >
      {(company) => <Details company={company} />}
    </Drawer>
  );
}
