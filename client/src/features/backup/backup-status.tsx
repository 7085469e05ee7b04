import type { Json } from '@shared/forms/api';
import type { BackupStatus } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Badge } from '@/ui/badge';
import { useBackupMessages } from './messages';

const statusQuery = adminQuery('/api/admin/backups');
const TONES = {
  external: 'neutral',
  waiting: 'neutral',
  recent: 'success',
  overdue: 'warning',
  failed: 'danger',
} as const;
const VERBATIM = 'mt-2 whitespace-pre-wrap wrap-anywhere rounded-control bg-raised p-3 text-xs text-text';

function State({ status: { state, lastAt, failure } }: { status: Json<BackupStatus> }): ReactNode {
  const t = useBackupMessages();
  const language = useLanguage();
  const last = lastAt ? t.last(formatDate(lastAt, language, 'dateTime')) : t.never;
  return (
    <>
      <Badge tone={TONES[state]}>{t.states[state]}</Badge>
      <p className="mt-2">
        {state !== 'external' && last} {t.advice[state]}
      </p>
      {failure && (
        <pre lang="en" className={VERBATIM}>
          {failure}
        </pre>
      )}
    </>
  );
}

/** Nothing shows while all is well. */
export function BackupWarning(): ReactNode {
  const t = useBackupMessages();
  const { data: status } = useQuery(statusQuery);
  if (status?.state !== 'failed' && status?.state !== 'overdue') return null;
  return (
    <section aria-label={t.title} className="max-w-prose text-sm">
      <h2 className="mb-2 text-base font-semibold">{t.title}</h2>
      <State status={status} />
    </section>
  );
}

export function BackupPanel(): ReactNode {
  const t = useBackupMessages();
  const { data: status } = useQuery(statusQuery);
  if (!status) return null;
  return (
    <div className="max-w-prose text-base">
      <State status={status} />
      {status.folder && (
        <div className="mt-6 border-t pt-6 text-muted">
          <p>{t.schedule}</p>
          <pre className={VERBATIM}>{status.folder}</pre>
          <p className="mt-2">{t.elsewhere}</p>
        </div>
      )}
    </div>
  );
}
