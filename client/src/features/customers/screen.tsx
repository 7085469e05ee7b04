import type { ReactNode } from 'react';
import { useLocation, useSearch } from 'wouter';
import { withParams } from '@/lib/admin/query';
import { Choice } from '@/ui/admin/choices';
import { CompanyDrawer } from './company-drawer';
import { CompanyList, PartnerList, PeopleList } from './lists';
import { useCustomerMessages } from './messages';

const VIEWS = ['companies', 'people', 'partners'] as const;
const LISTS = { companies: CompanyList, people: PeopleList, partners: PartnerList };

export function CustomersScreen(): ReactNode {
  const t = useCustomerMessages();
  const [path, navigate] = useLocation();
  const params = new URLSearchParams(useSearch());
  const view = VIEWS.find((each) => each === params.get('view')) ?? 'companies';
  const Shown = LISTS[view];
  return (
    <div className="flex flex-col gap-4">
      <fieldset className="grid grid-cols-3 gap-2 sm:max-w-sm">
        <legend className="sr-only">{t.view}</legend>
        {VIEWS.map((each) => (
          <Choice
            key={each}
            isChosen={each === view}
            onClick={() => navigate(withParams(path, { view: each, q: params.get('q') }), { replace: true })}
          >
            {t[each]}
          </Choice>
        ))}
      </fieldset>
      <Shown />
      <CompanyDrawer />
    </div>
  );
}
