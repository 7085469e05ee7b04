import type { ReactNode } from 'react';
import { AppointmentInbox } from '@/features/booking/admin/appointment-inbox';
import { RequestOffers } from '@/features/offers/admin/request-offers';
import { ExportButton } from '@/features/spreadsheets/export-button';

export function Screen(): ReactNode {
  return (
    <AppointmentInbox
      sections={({ id, isSpam }) => <RequestOffers appointmentId={id} isSpam={isSpam} />}
      actions={<ExportButton kind="appointment" />}
    />
  );
}
