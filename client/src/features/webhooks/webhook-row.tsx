import type { Json } from '@shared/forms/api';
import type { Webhook } from '@shared/schema';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useChange } from '@/lib/admin/use-change';
import { OPENS_DRAWER, useListParams } from '@/lib/admin/use-list-params';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { ShownOnce } from '@/ui/admin/shown-once';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { failureOf } from './failure';
import { useWebhookMessages } from './messages';
import { RareActions } from './rare-actions';
import { WebhookForm } from './webhook-form';

function Summary({ webhook }: { webhook: Json<Webhook> }): ReactNode {
  const t = useWebhookMessages();
  const language = useLanguage();
  const { name, host, format, events, isPaused, latest } = webhook;
  const failure = latest && failureOf(latest, t);
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h3 className="wrap-anywhere text-base font-semibold">{name}</h3>
        {isPaused && <Badge tone="warning">{t.row.paused}</Badge>}
        {!isPaused && latest && (
          <Badge tone={failure ? 'danger' : 'success'}>{failure ? t.row.failing : t.row.working}</Badge>
        )}
      </div>
      <p className="mt-1 text-sm">{events.map((event) => t.events[event]).join(' · ')}</p>
      <p className="mt-0.5 flex flex-wrap gap-x-4 text-sm text-muted">
        <span className="wrap-anywhere">{name === host ? t.formats[format] : `${t.formats[format]} · ${host}`}</span>
        <span>
          {latest?.attemptedAt ? t.row.latest(formatDate(latest.attemptedAt, language, 'dateTime')) : t.row.unused}
        </span>
      </p>
      {failure && <p className="mt-0.5 text-sm text-danger">{failure}</p>}
      {isPaused && <p className="mt-0.5 text-sm text-muted">{t.row.pausedText}</p>}
    </>
  );
}

export function WebhookRow({ webhook }: { webhook: Json<Webhook> }): ReactNode {
  const t = useWebhookMessages();
  const { id, isPaused } = webhook;
  const { hrefOf } = useListParams();
  const [, navigate] = useLocation();
  // `closed` is after an edit, when the focus must come back to the row.
  const [editor, setEditor] = useState<'open' | 'closed' | { secret: string }>();
  const test = useChange({
    send: () => api(`/api/admin/webhooks/${id}/test`, { method: 'POST' }),
    success(delivery) {
      const description = failureOf(delivery, t);
      return description ? { variant: 'destructive', title: t.row.testFailed, description } : { title: t.row.tested };
    },
    failure: t.row.testFailed,
  });
  const pause = useChange({
    send: () => api(`/api/admin/webhooks/${id}`, { method: 'PATCH', body: { isPaused: !isPaused } }),
    failure: t.form.failed,
  });
  const small = { variant: 'secondary', size: 'sm' } as const;
  return (
    <li className="border-b py-4">
      <Summary webhook={webhook} />
      <div className="mt-3">
        {typeof editor === 'object' && (
          <ShownOnce secret={editor.secret} words={t.secret} onDone={() => setEditor('closed')} />
        )}
        {editor === 'open' && (
          <>
            <WebhookForm webhook={webhook} onClose={() => setEditor('closed')} />
            <RareActions webhook={webhook} onSecret={(secret) => setEditor({ secret })} />
          </>
        )}
        {(!editor || editor === 'closed') && (
          <div className="grid grid-cols-2 gap-2 sm:flex">
            <Button {...small} busy={test.isPending} onClick={() => test.mutate()}>
              {t.row.test}
            </Button>
            <Button {...small} onClick={() => navigate(hrefOf(id), { state: OPENS_DRAWER })}>
              {t.row.log}
            </Button>
            <Button {...small} autoFocus={editor === 'closed'} onClick={() => setEditor('open')}>
              {t.row.edit}
            </Button>
            <Button {...small} busy={pause.isPending} onClick={() => pause.mutate()}>
              {isPaused ? t.row.resume : t.row.pause}
            </Button>
          </div>
        )}
      </div>
    </li>
  );
}
