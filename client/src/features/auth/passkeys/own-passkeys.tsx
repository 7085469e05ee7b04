import type { Json, PasskeyView } from '@shared/schema';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { ErrorState, LoadingState } from '@/ui/states';
import { EnrolForm } from './enrol-form';
import { usePasskeyMessages } from './messages';
import { RenameDialog } from './rename-dialog';

function Row({ passkey, mustStay }: { passkey: Json<PasskeyView>; mustStay: boolean }): ReactNode {
  const t = usePasskeyMessages().own;
  const language = useLanguage();
  const [dialog, setDialog] = useState<'rename' | 'remove' | null>(null);
  const close = (): void => setDialog(null);
  const { id, name, domain, worksHere, createdAt, lastUsedAt } = passkey;
  const remove = useChange({
    send: () => api(`/api/admin/passkeys/${id}`, { method: 'DELETE' }),
    success: () => ({ title: t.removed }),
    failure: t.removeFailure,
    onSuccess: close,
  });
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-3">
      <div className="min-w-0 grow basis-64 text-sm text-muted">
        <p className="flex flex-wrap items-center gap-x-3 text-base font-medium text-text wrap-anywhere">
          {name}
          {!worksHere && <Badge tone="warning">{t.outdated}</Badge>}
        </p>
        <p>
          {t.createdOn(formatDate(createdAt, language))},{' '}
          {lastUsedAt ? t.usedOn(formatDate(lastUsedAt, language)) : t.unused}
        </p>
        {!worksHere && <p>{t.outdatedText(domain)}</p>}
        {mustStay && <p>{t.last}</p>}
      </div>
      <div className="flex gap-2">
        <Button size="sm" variant="secondary" aria-label={`${t.rename}: ${name}`} onClick={() => setDialog('rename')}>
          {t.rename}
        </Button>
        {!mustStay && (
          <Button size="sm" variant="secondary" aria-label={`${t.remove}: ${name}`} onClick={() => setDialog('remove')}>
            {t.remove}
          </Button>
        )}
      </div>
      {dialog === 'rename' && <RenameDialog passkey={passkey} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'remove'}
        onOpenChange={close}
        title={t.removeTitle(name)}
        description={t.removeText}
        confirmLabel={t.remove}
        busy={remove.isPending}
        onConfirm={remove.mutate}
      />
    </li>
  );
}

export function OwnPasskeys(): ReactNode {
  const { own: t, obstacles } = usePasskeyMessages();
  const list = useQuery(adminQuery('/api/admin/passkeys'));
  const options = useQuery(adminQuery('/api/auth/options'));
  if (!list.data || !options.data) {
    const failed = [list, options].find(({ error }) => error);
    return failed ? <ErrorState error={failed.error} onRetry={failed.refetch} /> : <LoadingState />;
  }
  const mode = options.data.passkeys;
  if (mode === 'off') return <p className="text-base text-muted">{obstacles.provider}</p>;
  const needsItsOnlyOne = mode === 'required' && list.data.filter(({ worksHere }) => worksHere).length === 1;
  return (
    <div className="grid grid-cols-1 gap-5">
      <p className="max-w-prose text-base text-muted">{t.lead}</p>
      {list.data.length > 0 && (
        <ul aria-label={t.list} className="divide-y border-y">
          {list.data.map((passkey) => (
            <Row key={passkey.id} passkey={passkey} mustStay={needsItsOnlyOne && passkey.worksHere} />
          ))}
        </ul>
      )}
      <EnrolForm mode={mode} action={t.add} variant="secondary" />
    </div>
  );
}
