import type { BouncedAddresses as Bounces } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense } from 'react';
import { useUnsentMailMessages } from '@/lib/admin/mail-messages';
import { adminQuery } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Button } from '../button';
import { Icon } from '../icon';

type Owner = `/api/admin/${'people' | 'job-applications'}/${string}`;

function Warning({ of, bounce: { address, reply, at } }: { of: Owner; bounce: Bounces[number] }): ReactNode {
  const t = useUnsentMailMessages().bounced;
  const language = useLanguage();
  const clear = useChange({
    send: () => api(`${of}/bounces/clear`, { method: 'POST', body: { email: address } }),
    success: () => ({ title: t.cleared }),
    failure: t.failure,
  });
  return (
    <div role="status" className="flex gap-3 rounded-panel border border-warning p-4 text-sm">
      <Icon name="alert" className="shrink-0 text-warning" />
      <div className="wrap-anywhere min-w-0">
        <p className="font-semibold">{t.title(address)}</p>
        <p className="mt-1">{t.text(formatDate(at, language))}</p>
        {reply && <p className="text-muted">{reply}</p>}
        <Button size="sm" variant="secondary" className="mt-3" busy={clear.isPending} onClick={() => clear.mutate()}>
          {t.clear}
        </Button>
      </div>
    </div>
  );
}

/** Warns of a person's or a candidate's addresses from which mail comes back, or of `only` that one. */
export function BouncedAddresses({ of, only }: { of: Owner; only?: string }): ReactNode {
  const { data = [] } = useQuery(adminQuery(`${of}/bounces`));
  return (
    <Suspense>
      {data
        .filter(({ address }) => !only || address === only)
        .map((bounce) => (
          <Warning key={bounce.address} of={of} bounce={bounce} />
        ))}
    </Suspense>
  );
}
