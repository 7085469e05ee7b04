import { BILLING_LABELS } from '@shared/rules/customers';
import { fullName } from '@shared/rules/names';
import { formatEuros } from '@shared/rules/numbers';
import type { Json, ListedCompany, ListedPerson, Partner } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { personHref } from '@/lib/admin/requests';
import { useListParams } from '@/lib/admin/use-list-params';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { List } from '@/ui/admin/list';
import { type Column, Table } from '@/ui/admin/table';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { EmptyState, ErrorState, LoadingState } from '@/ui/states';
import { COMPANIES } from './api';
import { CompanyDialog } from './company-dialog';
import { useCustomerMessages } from './messages';

function useWonColumn(): Column<{ wonCents: number }> {
  const language = useLanguage();
  return {
    header: useCustomerMessages().won,
    width: 'w-40',
    isNumeric: true,
    card: 'corner',
    cell: ({ wonCents }) => (wonCents > 0 ? formatEuros(wonCents, language) : null),
  };
}

export function CompanyList(): ReactNode {
  const t = useCustomerMessages();
  const language = useLanguage();
  const won = useWonColumn();
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <List<ListedCompany>
        path={COMPANIES}
        label={t.companies}
        statuses={{ customer: t.customers, prospect: t.prospects }}
        empty={{ title: t.noCompanies, description: t.noCompaniesText }}
        searchHint={t.searchCompanies}
        actions={
          <Button size="sm" onClick={() => setAdding(true)}>
            <Icon name="plus" />
            {t.add}
          </Button>
        }
        columns={[
          { header: t.company, cell: ({ name }) => name },
          { header: t.domain, card: 'hidden', cell: ({ domain }) => domain },
          { header: BILLING_LABELS.city[language], width: 'w-44', cell: ({ city }) => city },
          { header: t.people, width: 'w-32', cell: ({ peopleCount }) => t.peopleCount(peopleCount) },
          won,
        ]}
      />
      {isAdding && <CompanyDialog onClose={() => setAdding(false)} />}
    </>
  );
}

export function PeopleList(): ReactNode {
  const t = useCustomerMessages();
  const language = useLanguage();
  return (
    <List<Json<ListedPerson>>
      path="/api/admin/people"
      label={t.people}
      statuses={{ customer: t.customers, no_company: t.noCompany }}
      empty={{ title: t.noPeople, description: t.noPeopleText }}
      searchHint={t.searchPeople}
      hrefOf={({ id }) => personHref(id)}
      columns={[
        { header: t.person, cell: fullName },
        { header: 'Email', card: 'line', cell: ({ email }) => email },
        { header: t.company, cell: ({ company }) => company },
        {
          header: t.lastActivity,
          width: 'w-40',
          isNumeric: true,
          card: 'corner',
          cell: ({ lastActivityAt }) => formatDate(lastActivityAt, language, 'short'),
        },
      ]}
    />
  );
}

export function PartnerList(): ReactNode {
  const t = useCustomerMessages();
  const won = useWonColumn();
  const params = useListParams();
  const { data: partners, error, refetch } = useQuery(adminQuery('/api/admin/partners'));
  if (!partners) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  if (partners.length === 0) return <EmptyState title={t.noPartners} description={t.noPartnersText} />;
  const count = (header: string, field: 'referred' | 'customers'): Column<Partner> => ({
    header,
    width: 'w-44',
    isNumeric: true,
    cell: (partner) => (
      <>
        <span className="lg:hidden">{header}: </span>
        {partner[field]}
      </>
    ),
  });
  return (
    <Table<Partner>
      label={t.partners}
      rows={partners}
      hrefOf={({ id }) => params.hrefOf(id)}
      columns={[
        { header: t.partner, cell: ({ name }) => name },
        count(t.referred, 'referred'),
        count(t.customers, 'customers'),
        won,
      ]}
    />
  );
}
