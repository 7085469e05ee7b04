import type { ReactNode } from 'react';
import { ContactInbox } from '@/features/contact/admin/contact-inbox';
import { RequestOffers } from '@/features/offers/admin/request-offers';
import { ExportButton } from '@/features/spreadsheets/export-button';
import { ImportButton } from '@/features/spreadsheets/import-dialog';

export function Screen(): ReactNode {
  return (
    <ContactInbox
      sections={({ id, isSpam }) => <RequestOffers contactId={id} isSpam={isSpam} />}
      actions={
        <>
          <ImportButton />
          <ExportButton kind="contact" />
        </>
      }
    />
  );
}
