import { fullName } from '@shared/rules/names';
import { formatEuros } from '@shared/rules/numbers';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useAssigneeFilter, useHasTeam } from '@/lib/admin/assignment';
import { adminQuery, withParams } from '@/lib/admin/query';
import { useListParams } from '@/lib/admin/use-list-params';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { AssigneeSelect } from '@/ui/admin/assignee-select';
import { List } from '@/ui/admin/list';
import { DEALS_PATH, type ListedDeal } from './api';
import { OutcomeFilters, ServiceFilter, useBoardFilter, useListFilter } from './filters';
import { useDealMessages } from './messages';
import { DealService, DealValue, Progress, StageBadge } from './summary';

/** Of every deal that matches, on screen or not. */
function Total({ status }: { status: string }): ReactNode {
  const t = useDealMessages().list;
  const language = useLanguage();
  const filter = { ...useBoardFilter(), ...useListFilter(), status };
  const { data } = useQuery(adminQuery(withParams(`${DEALS_PATH}/total`, filter)));
  return (
    <p className="ml-auto flex min-h-7 items-baseline gap-3 text-sm text-muted lg:pr-3">
      {t.total}{' '}
      <strong className="text-base font-semibold text-text tabular-nums">
        {data ? formatEuros(data.cents, language, { short: true }) : '…'}
      </strong>
    </p>
  );
}

export function DealList(): ReactNode {
  const t = useDealMessages();
  const { fields } = useCommonMessages();
  const { status } = useListParams();
  const hasTeam = useHasTeam();
  const { open, ...others } = t.list.statuses;
  const statuses = { open, ...t.board.columns, ...others };
  return (
    <List<ListedDeal>
      path={DEALS_PATH}
      label={t.many}
      statuses={statuses}
      filterWords={{ status: t.list.stage, all: t.list.allStages }}
      assignee={{ filter: useAssigneeFilter(), field: hasTeam && <AssigneeSelect /> }}
      filters={{
        values: useListFilter(),
        field: <ServiceFilter />,
        below: (
          <div className="flex flex-wrap items-end gap-3">
            <OutcomeFilters />
            <Total status={Object.hasOwn(statuses, status) ? status : ''} />
          </div>
        ),
      }}
      empty={t.empty}
      searchHint={t.searchHint}
      columns={[
        {
          header: t.list.customer,
          cell: (deal) => [deal.company, fullName(deal).trim()].filter(Boolean).join(' · ') || t.erased,
        },
        { header: fields.service, width: 'w-48', cell: (deal) => <DealService deal={deal} /> },
        { header: t.list.progress, card: 'line', cell: (deal) => <Progress deal={deal} /> },
        { header: t.list.stage, width: 'w-36', card: 'corner', cell: (deal) => <StageBadge deal={deal} /> },
        { header: t.list.value, width: 'w-32', isNumeric: true, cell: (deal) => <DealValue deal={deal} /> },
      ]}
    />
  );
}
