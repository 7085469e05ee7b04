import type { Export } from '@shared/rules/analytics';
import type { DayRange } from '@shared/rules/day-range';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { saveFile } from '@/lib/admin/download';
import { withParams } from '@/lib/admin/query';
import { useCommonMessages } from '@/lib/messages';
import { toast } from '@/lib/toast';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { ANALYTICS_PATH } from './api';
import { useAnalyticsMessages } from './messages';

/** Reads the analytics on screen again. It writes nothing. */
export function SyncButton(): ReactNode {
  const t = useAnalyticsMessages().sync;
  const client = useQueryClient();
  const sync = useMutation({
    mutationFn: () =>
      client.refetchQueries(
        { type: 'active', predicate: ({ queryKey }) => String(queryKey[1]).startsWith(ANALYTICS_PATH) },
        { throwOnError: true },
      ),
    onSuccess: () => toast(t.done),
    onError: () => toast({ ...t.failed, variant: 'destructive' }),
  });
  return (
    <Button variant="secondary" busy={sync.isPending} onClick={() => sync.mutate()}>
      {t.action}
    </Button>
  );
}

export function ExportButton({ range, by, title }: { range: DayRange; by: Export; title: string }): ReactNode {
  const t = useAnalyticsMessages().export;
  const common = useCommonMessages();
  const save = useMutation({
    mutationFn: () => saveFile(withParams(`${ANALYTICS_PATH}/export`, { ...range, by, merged: 1 })),
    onError: () => toast({ variant: 'destructive', title: common.error, description: t.failed }),
  });
  return (
    <Button variant="ghost" size="sm" aria-label={t.name(title)} busy={save.isPending} onClick={() => save.mutate()}>
      <Icon name="download" />
      {t.action}
    </Button>
  );
}

type ShowAllProps = { count: number; showsAll: boolean; onChange(showsAll: boolean): void };

export function ShowAllButton({ count, showsAll, onChange }: ShowAllProps): ReactNode {
  const t = useAnalyticsMessages();
  return (
    <Button variant="ghost" size="sm" className="mt-2" aria-expanded={showsAll} onClick={() => onChange(!showsAll)}>
      {showsAll ? t.showFewer : t.showAll(count)}
    </Button>
  );
}
