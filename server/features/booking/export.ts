import { SERVICE_NAMES } from '@shared/rules/services';
import {
  CHECK_COLUMNS,
  COMPANY_COLUMN,
  LANGUAGE_COLUMN,
  RECEIVED_COLUMN,
  requestExport,
  SENDER_COLUMNS,
  statusColumn,
} from '../../intake/export-columns';

export const appointmentExport = requestExport('appointment', [
  ...SENDER_COLUMNS,
  COMPANY_COLUMN,
  [{ it: 'Servizio', en: 'Service' }, (row, language) => SERVICE_NAMES[row.serviceType][language]],
  [{ it: 'Appuntamento (ora di Roma)', en: 'Appointment (Rome time)' }, (row) => row.appointmentDate],
  [{ it: 'Link della chiamata', en: 'Meeting link' }, (row) => row.meetingLink],
  RECEIVED_COLUMN,
  [{ it: 'Note del cliente', en: 'Customer’s notes' }, (row) => row.notes],
  statusColumn('appointment'),
  [{ it: 'Note interne', en: 'Internal notes' }, (row) => row.adminNotes],
  LANGUAGE_COLUMN,
  ...CHECK_COLUMNS,
]);
