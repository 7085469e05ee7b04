import type { ReactNode } from 'react';
import { ContactInbox } from '@/features/contact/admin/contact-inbox';
import { ExportButton } from '@/features/spreadsheets/export-button';
import { ImportButton } from '@/features/spreadsheets/import-dialog';

export function Screen(): ReactNode {
  return (
    <ContactInbox
      actions={
        <>
          <ImportButton />
          <ExportButton kind="contact" />
        </>
      }
    />
  );
}
