import type { ReactNode } from 'react';
import { ContactInbox } from '@/features/contact/admin/contact-inbox';
import { RequestConversation } from '@/features/conversations/request-conversation';
import { RequestDeal } from '@/features/deals/linked-deals';
import { RequestOffers } from '@/features/offers/admin/request-offers';
import { NewContactButton } from '@/features/people/lists/new-contact';
import { useSelection } from '@/features/people/lists/use-selection';
import { ExportButton } from '@/features/spreadsheets/export-button';
import { ImportButton } from '@/features/spreadsheets/import-dialog';

export function Screen(): ReactNode {
  const selection = useSelection('contact');
  return (
    <ContactInbox
      {...selection}
      sections={(request) => (
        <>
          <RequestConversation request={request} />
          <RequestDeal id={request.id} />
          <RequestOffers contactId={request.id} isSpam={request.isSpam} />
        </>
      )}
      actions={
        <>
          <NewContactButton />
          <ImportButton />
          <ExportButton kind="contact" />
        </>
      }
    />
  );
}
