import type { ReactNode } from 'react';
import { AppointmentInbox } from '@/features/booking/admin/appointment-inbox';
import { RequestOffers } from '@/features/offers/admin/request-offers';
import { useSelection } from '@/features/people/lists/use-selection';
import { ExportButton } from '@/features/spreadsheets/export-button';

export function Screen(): ReactNode {
  const selection = useSelection('appointment');
  return (
    <AppointmentInbox
      {...selection}
      sections={({ id, isSpam }) => <RequestOffers appointmentId={id} isSpam={isSpam} />}
      actions={<ExportButton kind="appointment" />}
    />
  );
}
