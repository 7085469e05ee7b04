import type { ReactNode } from 'react';
import { RequestConversation } from '@/features/conversations/request-conversation';
import { RequestDeal } from '@/features/deals/linked-deals';
import { RequestOffers } from '@/features/offers/admin/request-offers';
import { useSelection } from '@/features/people/lists/use-selection';
import { QuoteInbox } from '@/features/quotes/admin/quote-inbox';
import { ExportButton } from '@/features/spreadsheets/export-button';

export function Screen(): ReactNode {
  const selection = useSelection('quote');
  return (
    <QuoteInbox
      {...selection}
      sections={(request) => (
        <>
          <RequestConversation request={request} />
          <RequestDeal id={request.id} />
          <RequestOffers socQuoteId={request.id} isSpam={request.isSpam} />
        </>
      )}
      actions={<ExportButton kind="quote" />}
    />
  );
}
