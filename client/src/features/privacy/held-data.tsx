import { PRIVACY_KIND_NAMES } from '@shared/rules/privacy';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { saveFile } from '@/lib/admin/download';
import { useChange } from '@/lib/admin/use-change';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { ErrorState, LoadingState } from '@/ui/states';
import { holdingsQuery, type Logged, PRIVACY } from './api';
import { DeliveredButton } from './delivered-button';
import { EraseDialog } from './erase-dialog';
import { FormerAddresses } from './former-addresses';
import { HeldSection } from './held-section';
import { usePrivacyDeskMessages } from './messages';
import { RecordDialog } from './record-dialog';

type Props = { email: string; onShow(email: string): void; onErased(receipt: Logged): void };

/** All that is held on one address, and what can be done about it. */
export function HeldData({ email, onShow, onErased }: Props): ReactNode {
  const t = usePrivacyDeskMessages();
  const language = useLanguage();
  const [dialog, setDialog] = useState<'record' | 'erase' | null>(null);
  const { data: held, error, refetch } = useQuery(holdingsQuery(email, language));
  const [included, setIncluded] = useState<string[]>([]);
  const formerEmails = held?.formerAddresses.map((former) => former.email).filter((one) => included.includes(one));
  const download = useChange({
    send: () => saveFile(`${PRIVACY}/export`, undefined, { email, formerEmails }),
    success: () => ({ title: t.export.done, description: t.export.doneText }),
    failure: t.export.failed,
  });
  if (!held) return error ? <ErrorState error={error} onRetry={refetch} /> : <LoadingState />;
  const undelivered = held.openRequests.find(({ outcome }) => outcome);

  return (
    <div className="rounded-panel border bg-surface">
      <div className="flex flex-wrap items-start justify-between gap-4 p-4">
        <div role="status" className="min-w-0 text-sm">
          <h3 className="text-base font-semibold">{held.name ?? email}</h3>
          {held.name && <p className="text-muted">{email}</p>}
          {held.sections.every(({ section }) => section === 'privacyRequests') && (
            <p className="text-muted">{t.held.nothing}</p>
          )}
          {held.laterAddresses.map((later) => (
            <p key={later} className="mt-1">
              {t.former.later}{' '}
              <button type="button" className="link text-left wrap-anywhere" onClick={() => onShow(later)}>
                {later}
              </button>
            </p>
          ))}
          {held.openRequests.map(({ id, kind, dueOn }) => (
            <p key={id} className="mt-1 text-warning">
              {t.held.due(PRIVACY_KIND_NAMES[kind][language], formatDate(dueOn, language))}
            </p>
          ))}
        </div>
        <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:w-full">
          <Button variant="secondary" onClick={() => setDialog('record')}>
            {t.record.button}
          </Button>
          <Button variant="secondary" busy={download.isPending} onClick={() => download.mutate()}>
            <Icon name="download" />
            {t.export.button}
          </Button>
          <Button variant="danger" onClick={() => setDialog('erase')}>
            {t.erase.button}
          </Button>
        </div>
      </div>
      {undelivered && (
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-3 border-t p-4 max-sm:*:w-full">
          <p className="max-w-prose text-sm">{t.delivery.waiting}</p>
          <DeliveredButton id={undelivered.id} />
        </div>
      )}
      <FormerAddresses addresses={held.formerAddresses} included={included} onChange={setIncluded} onShow={onShow} />
      {held.sections.map((section) => (
        <HeldSection key={section.section} {...section} />
      ))}
      {dialog === 'record' && <RecordDialog email={email} onClose={() => setDialog(null)} />}
      {dialog === 'erase' && <EraseDialog held={held} onClose={() => setDialog(null)} onErased={onErased} />}
    </div>
  );
}
