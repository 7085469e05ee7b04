import type { ReactNode } from 'react';
import { useAssigneeFilter } from '@/lib/admin/assignment';
import { useAdminMessages } from '@/lib/admin/messages';
import { useListParams } from '@/lib/admin/use-list-params';
import { SelectField } from '../field';

/** Filters a list by whose its rows are. */
export function AssigneeSelect(): ReactNode {
  const t = useAdminMessages().assignment;
  const { set } = useListParams();
  return (
    <SelectField
      label={t.label}
      hideLabel
      className="w-full sm:w-44"
      value={useAssigneeFilter() ?? ''}
      onChange={({ target }) => set({ assignee: target.value, pages: '' })}
    >
      <option value="">{t.filters.all}</option>
      <option value="mine">{t.filters.mine}</option>
      <option value="unassigned">{t.filters.unassigned}</option>
    </SelectField>
  );
}
