import type { ReactNode } from 'react';
import { AppointmentInbox } from '@/features/booking/admin/appointment-inbox';
import { CalendarWarning } from '@/features/busy-calendars/calendar-status';
import { RequestConversation } from '@/features/conversations/request-conversation';
import { RequestDeal } from '@/features/deals/linked-deals';
import { RequestOffers } from '@/features/offers/admin/request-offers';
import { useSelection } from '@/features/people/lists/use-selection';
import { ExportButton } from '@/features/spreadsheets/export-button';

export function Screen(): ReactNode {
  const selection = useSelection('appointment');
  return (
    <>
      <CalendarWarning />
      <AppointmentInbox
        {...selection}
        sections={(request) => (
          <>
            <RequestConversation request={request} />
            <RequestDeal id={request.id} />
            <RequestOffers appointmentId={request.id} isSpam={request.isSpam} />
          </>
        )}
        actions={<ExportButton kind="appointment" />}
      />
    </>
  );
}
