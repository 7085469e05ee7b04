import { PRIVACY_KIND_NAMES, privacyReference } from '@shared/rules/privacy';
import { type ReactNode, useState } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Fact, Facts } from '@/ui/admin/details';
import { Drawer } from '@/ui/admin/drawer';
import { Button } from '@/ui/button';
import { LOG, type Logged } from './api';
import { DeliveredButton } from './delivered-button';
import { usePrivacyDeskMessages } from './messages';
import { Receipt } from './receipt';
import { RequestState } from './request-state';

function CloseButton({ id }: { id: string }): ReactNode {
  const t = usePrivacyDeskMessages().log;
  const [isAsking, setAsking] = useState(false);
  const close = useChange({
    send: () => api(`${LOG}/${id}/close`, { method: 'POST' }),
    updates: `${LOG}/${id}`,
    failure: t.closeFailed,
  });
  return (
    <>
      <Button variant="ghost" onClick={() => setAsking(true)}>
        {t.close}
      </Button>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setAsking}
        title={t.closeTitle}
        description={t.closeText}
        variant="primary"
        confirmLabel={t.close}
        busy={close.isPending}
        onConfirm={close.mutate}
      />
    </>
  );
}

export function RequestDrawer({ onShow }: { onShow(email: string): void }): ReactNode {
  const { log: t, address } = usePrivacyDeskMessages();
  const language = useLanguage();
  return (
    <Drawer<Logged>
      path={LOG}
      title={({ kind, id }) => `${PRIVACY_KIND_NAMES[kind][language]} ${privacyReference(id)}`}
      description={(request) => <RequestState request={request} />}
      footer={({ id, email, outcome }) =>
        email && (
          <div className="flex flex-wrap justify-end gap-2 max-sm:w-full max-sm:*:w-full">
            <CloseButton id={id} />
            <Button variant={outcome ? 'secondary' : 'primary'} onClick={() => onShow(email)}>
              {t.show}
            </Button>
            {outcome && <DeliveredButton id={id} />}
          </div>
        )
      }
    >
      {({ id, kind, email, receivedOn, dueOn, doneAt, outcome }) => (
        <>
          {kind === 'erasure' && doneAt && outcome && <Receipt {...{ id, receivedOn, doneAt, outcome }} />}
          <Facts>
            <Fact name={address}>{email ?? <span className="text-muted">{t.forgotten}</span>}</Fact>
            <Fact name={t.receivedOn}>{formatDate(receivedOn, language)}</Fact>
            <Fact name={t.dueOn}>{formatDate(dueOn, language)}</Fact>
            <Fact name={t.doneAt}>{doneAt && formatDate(doneAt, language)}</Fact>
          </Facts>
        </>
      )}
    </Drawer>
  );
}
