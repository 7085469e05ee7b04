import { offerFileName } from '@shared/rules/offers';
import type { ReactNode } from 'react';
import { saveFile } from '@/lib/admin/download';
import { useChange } from '@/lib/admin/use-change';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { type AdminOffer, offerPath } from './api';
import { useOfferAdminMessages } from './messages';

/** `prepare` saves what has been typed, and says whether it could. */
export function PdfButton({ offer, prepare }: { offer: AdminOffer; prepare?(): Promise<boolean> }): ReactNode {
  const t = useOfferAdminMessages().pdf;
  const download = useChange({
    async send(): Promise<void> {
      if (!prepare || (await prepare())) await saveFile(`${offerPath(offer.id)}/pdf`, offerFileName(offer));
    },
    failure: t.failure,
  });
  return (
    <Button variant="secondary" busy={download.isPending} onClick={() => download.mutate()}>
      <Icon name="download" />
      {prepare ? t.preview : t.download}
    </Button>
  );
}
