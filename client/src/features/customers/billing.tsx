import { BILLING_LABELS, type BillingData, changedFields, seatLine } from '@shared/rules/customers';
import type { ReactNode } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { Fact, Facts } from '@/ui/admin/details';
import { Button } from '@/ui/button';
import { membershipPath } from './api';
import { useCustomerMessages } from './messages';

const CODES = ['vatNumber', 'taxCode', 'sdiCode', 'pec'] as const;

export function BillingFacts({ billing }: { billing: BillingData }): ReactNode {
  const t = useCustomerMessages();
  const language = useLanguage();
  const seat = seatLine(billing);
  if (!seat && CODES.every((field) => !billing[field])) return <p className="text-sm text-muted">{t.noBilling}</p>;
  return (
    <Facts>
      <Fact name={t.seat}>{seat}</Fact>
      {CODES.map((field) => (
        <Fact key={field} name={BILLING_LABELS[field][language]}>
          {billing[field] && <span className="select-all wrap-anywhere">{billing[field]}</span>}
        </Fact>
      ))}
    </Facts>
  );
}

type Props = { personId: string; stored: BillingData; proposed: BillingData };

/** What a customer gave on accepting, beside what it would replace. */
export function BillingProposal({ personId, stored, proposed }: Props): ReactNode {
  const t = useCustomerMessages();
  const language = useLanguage();
  const decide = useChange({
    send: (apply: boolean) => api(`${membershipPath(personId)}/billing`, { body: { apply } }),
    updates: membershipPath(personId),
    failure: t.failure,
  });
  return (
    <div className="grid grid-cols-1 gap-3 rounded-panel border border-warning p-4">
      <p className="text-base">{t.proposal}</p>
      <Facts>
        {changedFields(stored, proposed).map((field) => (
          <Fact key={field} name={BILLING_LABELS[field][language]}>
            <span className="font-medium wrap-anywhere">{proposed[field]}</span>
            {stored[field] && (
              <span className="block text-muted wrap-anywhere">{`${t.inPlaceOf} ${stored[field]}`}</span>
            )}
          </Fact>
        ))}
      </Facts>
      <div className="flex flex-wrap gap-2">
        <Button size="sm" busy={decide.isPending} onClick={() => decide.mutate(true)}>
          {t.apply}
        </Button>
        <Button variant="secondary" size="sm" busy={decide.isPending} onClick={() => decide.mutate(false)}>
          {t.discard}
        </Button>
      </div>
    </div>
  );
}
