import { MAX_ATTACHMENT_BYTES, MAX_ATTACHMENTS } from '@shared/rules/offers';
import { type ReactNode, useRef } from 'react';
import { useChange } from '@/lib/admin/use-change';
import { api } from '@/lib/api';
import { Button, IconButton } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { type AdminOffer, offerPath } from './api';
import { useOfferAdminMessages } from './messages';

/** `prepare` saves what has been typed, since a change of attachments is a new version of the draft. */
export function Attachments({ offer, prepare }: { offer: AdminOffer; prepare(): Promise<boolean> }): ReactNode {
  const t = useOfferAdminMessages().attachments;
  const input = useRef<HTMLInputElement>(null);
  const updates = offerPath(offer.id);
  const path = `/api/admin/offers/${offer.id}/attachments` as const;
  const add = useChange({ send: (body: FormData) => api(path, { body }), updates, failure: t.failure });
  const remove = useChange({
    send: (id: string) => api(`${path}/${id}`, { method: 'DELETE' }),
    updates,
    failure: t.failure,
  });

  async function attach(file: File | undefined): Promise<void> {
    if (!file || !(await prepare())) return;
    const body = new FormData();
    body.set('file', file);
    add.mutate(body);
  }

  return (
    <div className="col-span-full grid grid-cols-1 justify-items-start gap-2">
      {offer.attachments.map(({ id, fileName }) => (
        <p key={id} className="flex w-full items-center gap-2 border-b text-sm">
          <a href={`${path}/${id}`} className="link wrap-anywhere mr-auto py-1">
            {fileName}
          </a>
          <IconButton
            icon="close"
            label={t.remove(fileName)}
            onClick={async () => (await prepare()) && remove.mutate(id)}
          />
        </p>
      ))}
      <input
        ref={input}
        type="file"
        accept=".pdf,application/pdf"
        hidden
        onChange={({ target }) => {
          void attach(target.files?.[0]);
          target.value = '';
        }}
      />
      <Button variant="secondary" busy={add.isPending} onClick={() => input.current?.click()}>
        <Icon name="plus" />
        {t.add}
      </Button>
      <p className="text-sm text-muted">{t.hint(MAX_ATTACHMENTS, MAX_ATTACHMENT_BYTES / 2 ** 20)}</p>
    </div>
  );
}
