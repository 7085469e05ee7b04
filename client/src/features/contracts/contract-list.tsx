import { CONTRACT_FILTERS } from '@shared/rules/contracts';
import { fullName } from '@shared/rules/names';
import { formatEuros } from '@shared/rules/numbers';
import { CONTRACT_SORTS } from '@shared/rules/sorts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery, withParams } from '@/lib/admin/query';
import { useListParams } from '@/lib/admin/use-list-params';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { List } from '@/ui/admin/list';
import { CONTRACTS_PATH, type ListedContract } from './api';
import { ContractDrawer } from './contract-drawer';
import { useContractMessages } from './messages';
import { ContractStateBadge } from './state-badge';

/** Of every contract that the search and the filter find, on screen or not. */
function Total(): ReactNode {
  const t = useContractMessages();
  const language = useLanguage();
  const { q, status } = useListParams();
  const filter = { q: q.trim(), status: CONTRACT_FILTERS.find((each) => each === status) };
  const path = withParams('/api/admin/contracts-total', filter);
  const { data } = useQuery({ ...adminQuery(path), placeholderData: keepPreviousData });
  if (!data?.yearlyCents) return null;
  return (
    <p className="flex items-baseline justify-between gap-3 text-sm text-muted max-sm:px-0!">
      {t.total}
      <strong className="text-base text-text tabular-nums">{formatEuros(data.yearlyCents, language)}</strong>
    </p>
  );
}

export function ContractList(): ReactNode {
  const t = useContractMessages();
  const language = useLanguage();
  return (
    <>
      <List<ListedContract>
        path={CONTRACTS_PATH}
        label={t.listName}
        statuses={t.filters}
        sortFields={CONTRACT_SORTS}
        empty={t.empty}
        searchHint={t.search}
        actions={<Total />}
        columns={[
          {
            header: t.customer,
            cell: (contract) => [fullName(contract), contract.company].filter(Boolean).join(' · '),
          },
          { header: t.contract, card: 'line', cell: ({ title }) => title },
          {
            header: t.fee,
            width: 'w-36',
            isNumeric: true,
            cell: ({ yearlyCents }) => formatEuros(yearlyCents, language),
          },
          {
            header: t.lastDay,
            sortsBy: 'endDate',
            width: 'w-36',
            isNumeric: true,
            cell: ({ endDate }) => (
              <>
                <span className="lg:hidden">{t.until} </span>
                {formatDate(endDate, language, 'short')}
              </>
            ),
          },
          { header: t.status, width: 'w-40', card: 'corner', cell: (contract) => <ContractStateBadge {...contract} /> },
        ]}
      />
      <ContractDrawer />
    </>
  );
}
