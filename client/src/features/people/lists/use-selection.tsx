import { fullName } from '@shared/rules/names';
import type { RequestKind } from '@shared/rules/requests';
import { type ReactNode, useState } from 'react';
import type { RequestOf } from '@/lib/admin/requests';
import { useScreeningFilter } from '@/lib/admin/screening';
import { useListParams } from '@/lib/admin/use-list-params';
import type { ListSlots } from '@/ui/admin/list';
import { Checkbox } from '@/ui/toggle';
import { BulkBar } from './bulk-bar';
import { useListMessages } from './messages';

const hidden = (label: string): ReactNode => <span className="sr-only">{label}</span>;

/** An inbox's checkboxes, and the bar that acts on them. Only rows on screen are ever acted on. */
export function useSelection(kind: RequestKind): Pick<ListSlots<RequestOf>, 'leading' | 'bar'> {
  const t = useListMessages();
  const { q, status, assignee, sort } = useListParams();
  const filter = JSON.stringify([status, assignee, sort, q, useScreeningFilter()]);
  const [selection, setSelection] = useState({ filter, ids: new Set<string>() });
  if (selection.filter !== filter) setSelection({ filter, ids: new Set() });

  const { ids } = selection;
  const select = (next: string[]): void => setSelection({ filter, ids: new Set(next) });

  function selectAll(rows: RequestOf[]): ReactNode {
    const isAll = rows.every(({ id }) => ids.has(id));
    return (
      <Checkbox
        label={hidden(t.selectAll)}
        checked={isAll}
        onChange={() => select(isAll ? [] : rows.map(({ id }) => id))}
      />
    );
  }

  return {
    leading: {
      header: selectAll,
      cell: (row) => (
        <Checkbox
          label={hidden(t.select(fullName(row)))}
          className="max-lg:-m-2.5 max-lg:*:px-2.5"
          checked={ids.has(row.id)}
          onChange={({ target }) => select(target.checked ? [...ids, row.id] : [...ids].filter((id) => id !== row.id))}
        />
      ),
    },
    bar: (rows, more) => (
      <BulkBar
        key={filter}
        kind={kind}
        rows={rows.filter(({ id }) => ids.has(id))}
        more={rows.every(({ id }) => ids.has(id)) ? more : undefined}
        onSelect={select}
      >
        {selectAll(rows)}
      </BulkBar>
    ),
  };
}
