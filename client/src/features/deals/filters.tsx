import { day } from '@shared/forms/fields';
import { LOST_REASON_NAMES, LOST_REASONS } from '@shared/rules/deals';
import { SERVICE_NAMES, SERVICES } from '@shared/rules/services';
import type { ReactNode } from 'react';
import { useAssigneeFilter } from '@/lib/admin/assignment';
import { useListParams } from '@/lib/admin/use-list-params';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { Button } from '@/ui/button';
import { SelectField, TextField } from '@/ui/field';
import { useDealMessages } from './messages';

const CLOSED_STATUSES = ['won', 'lost', 'closed'];

/** What the board and the list both filter by. An unknown value in the address is ignored. */
export function useBoardFilter(): Record<'q' | 'service' | 'assignee', string> {
  const params = useListParams();
  const service = SERVICES.find((each) => each === params.get('service')) ?? '';
  return { q: params.q.trim(), service, assignee: useAssigneeFilter() ?? '' };
}

/** The filters that the list adds to those of every list. Each holds only while its field is on screen. */
export function useListFilter(): Record<'service' | 'personId' | 'lostReason' | 'closedFrom' | 'closedTo', string> {
  const { get, status } = useListParams();
  const dayOf = (name: string): string => (CLOSED_STATUSES.includes(status) && day.safeParse(get(name)).data) || '';
  const reason = [...LOST_REASONS, 'unknown'].find((each) => status === 'lost' && each === get('lostReason'));
  return {
    service: useBoardFilter().service,
    personId: get('personId'),
    lostReason: reason ?? '',
    closedFrom: dayOf('closedFrom'),
    closedTo: dayOf('closedTo'),
  };
}

export function ServiceOptions(): ReactNode {
  const language = useLanguage();
  return SERVICES.map((service) => (
    <option key={service} value={service}>
      {SERVICE_NAMES[service][language]}
    </option>
  ));
}

export function ServiceFilter(): ReactNode {
  const t = useDealMessages();
  const { set } = useListParams();
  return (
    <SelectField
      label={useCommonMessages().fields.service}
      hideLabel
      className="w-36 max-sm:grow sm:w-44"
      value={useBoardFilter().service}
      onChange={({ target }) => set({ service: target.value, pages: '' })}
    >
      <option value="">{t.allServices}</option>
      <ServiceOptions />
    </SelectField>
  );
}

/** The period and the reason, which only closed deals have. */
export function OutcomeFilters(): ReactNode {
  const t = useDealMessages();
  const language = useLanguage();
  const { set, status } = useListParams();
  const filter = useListFilter();
  return (
    <>
      {CLOSED_STATUSES.includes(status) &&
        (['closedFrom', 'closedTo'] as const).map((name) => (
          // Uncontrolled, since a date field reports each half-typed year as a date.
          <TextField
            key={name}
            type="date"
            max="2199-12-31"
            label={t.list[name]}
            className="w-36 max-sm:grow sm:w-44"
            defaultValue={filter[name]}
            onChange={({ target }) => set({ [name]: target.value, pages: '' })}
          />
        ))}
      {status === 'lost' && (
        <SelectField
          label={t.lost.reason}
          className="w-full sm:w-60"
          value={filter.lostReason}
          onChange={({ target }) => set({ lostReason: target.value, pages: '' })}
        >
          <option value="">{t.list.allReasons}</option>
          {LOST_REASONS.map((reason) => (
            <option key={reason} value={reason}>
              {LOST_REASON_NAMES[reason][language]}
            </option>
          ))}
          <option value="unknown">{t.lost.unknown}</option>
        </SelectField>
      )}
      {filter.personId && (
        <Button variant="secondary" size="sm" onClick={() => set({ personId: '', pages: '' })}>
          {t.list.onePerson}
        </Button>
      )}
    </>
  );
}
