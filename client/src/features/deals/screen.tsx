import type { ReactNode } from 'react';
import { useHasTeam } from '@/lib/admin/assignment';
import { useAdminMessages } from '@/lib/admin/messages';
import { useListParams } from '@/lib/admin/use-list-params';
import { AssigneeSelect } from '@/ui/admin/assignee-select';
import { Choice } from '@/ui/admin/choices';
import { SearchBox } from '@/ui/admin/search-box';
import { Board } from './board';
import { DealDrawer } from './deal-drawer';
import { DealList } from './deal-list';
import { ServiceFilter } from './filters';
import { useDealMessages } from './messages';
import { NewDealButton } from './new-deal';
import type { OfferBadge } from './records';

function BoardFilters(): ReactNode {
  const t = useAdminMessages().list;
  const { q, set } = useListParams();
  const hasTeam = useHasTeam();
  return (
    <div className="flex grow flex-wrap gap-x-3 gap-y-2 max-lg:order-1 max-lg:w-full max-sm:*:grow max-sm:*:basis-36">
      <SearchBox
        className="sm:w-64 lg:max-xl:w-48"
        placeholder={t.search}
        value={q}
        onChange={(text) => set({ q: text, stage: '' })}
      />
      <ServiceFilter />
      {hasTeam && <AssigneeSelect />}
    </div>
  );
}

export function DealsScreen({ OfferBadge }: { OfferBadge: OfferBadge }): ReactNode {
  const t = useDealMessages().views;
  const { get, set } = useListParams();
  const isList = get('view') === 'list';
  return (
    <div className="flex flex-col gap-4">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <fieldset className="flex gap-1">
          <legend className="sr-only">{t.label}</legend>
          <Choice isChosen={!isList} onClick={() => set({ view: '' })}>
            {t.board}
          </Choice>
          <Choice isChosen={isList} onClick={() => set({ view: 'list' })}>
            {t.list}
          </Choice>
        </fieldset>
        {!isList && <BoardFilters />}
        <NewDealButton className="ml-auto min-h-11! max-sm:[&_svg]:hidden" />
      </div>
      {isList ? <DealList /> : <Board />}
      <DealDrawer OfferBadge={OfferBadge} />
    </div>
  );
}
