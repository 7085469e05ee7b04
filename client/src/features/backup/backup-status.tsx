import type { Json } from '@shared/forms/api';
import type { BackupStatus } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Badge } from '@/ui/badge';
import { useBackupMessages } from './messages';

type Status = Json<BackupStatus>;
type Destination = Status | NonNullable<Status['copy']>;
type PartProps = { title: string; tone: ComponentProps<typeof Badge>['tone']; badge: string; children: ReactNode };

const statusQuery = adminQuery('/api/admin/backups');
const TONES = {
  external: 'neutral',
  waiting: 'neutral',
  recent: 'success',
  overdue: 'warning',
  unreachable: 'warning',
  failed: 'danger',
} as const;

function Part({ title, tone, badge, children }: PartProps): ReactNode {
  return (
    <section aria-label={title} className="space-y-2">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h2 className="text-base font-semibold">{title}</h2>
        <Badge tone={tone}>{badge}</Badge>
      </div>
      {children}
    </section>
  );
}

function State({ title, of, place }: { title: string; of: Destination; place?: string | null }): ReactNode {
  const t = useBackupMessages();
  const language = useLanguage();
  const { state, lastAt, failure } = of;
  return (
    <Part title={title} tone={TONES[state]} badge={t.states[state]}>
      {place && <p className="wrap-anywhere text-sm text-muted">{place}</p>}
      <p>
        {lastAt && t.last(formatDate(lastAt, language, 'dateTime'))} {t.advice[state]}
      </p>
      {failure && (
        <pre lang="en" className="whitespace-pre-wrap wrap-anywhere rounded-control bg-raised p-3 text-xs text-text">
          {failure}
        </pre>
      )}
    </Part>
  );
}

const isAmiss = ({ state }: Destination): boolean => ['failed', 'overdue', 'unreachable'].includes(state);

/** Nothing shows while all is well. */
export function BackupWarning(): ReactNode {
  const t = useBackupMessages();
  const { data: status } = useQuery(statusQuery);
  if (!status) return null;
  const copy = status.copy && isAmiss(status.copy) ? status.copy : null;
  if (!isAmiss(status) && !copy) return null;
  return (
    <div className="max-w-prose space-y-6 text-sm">
      {isAmiss(status) && <State title={t.title} of={status} />}
      {copy && <State title={`${t.title} · ${t.offSite}`} of={copy} />}
    </div>
  );
}

export function BackupPanel(): ReactNode {
  const t = useBackupMessages();
  const { data: status } = useQuery(statusQuery);
  if (!status) return null;
  const { folder, copy, encrypted, sharesDisk } = status;
  return (
    <div className="max-w-prose divide-y text-base *:py-6 *:first:pt-0">
      <State title={t.local} of={status} place={folder} />
      {copy && <State title={t.offSite} of={copy} place={copy.store} />}
      {folder && !copy && (
        <Part title={t.offSite} tone={sharesDisk ? 'warning' : 'neutral'} badge={t.off}>
          <p>
            {sharesDisk && t.sameDisk} {t.noStore}
          </p>
        </Part>
      )}
      <Part title={t.encryption} tone={encrypted ? 'success' : 'neutral'} badge={encrypted ? t.on : t.off}>
        <p>{encrypted ? t.encrypted : t.plain}</p>
      </Part>
      {folder && <p className="text-sm text-muted">{t.schedule}</p>}
    </div>
  );
}
