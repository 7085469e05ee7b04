import type { ReactNode } from 'react';
import { AppointmentInbox } from '@/features/booking/admin/appointment-inbox';
import { ExportButton } from '@/features/spreadsheets/export-button';

export function Screen(): ReactNode {
  return <AppointmentInbox actions={<ExportButton kind="appointment" />} />;
}
