import { SCOPE_TITLE, scopeInWords } from '@shared/rules/scope';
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

/** The import knows these headings and words, so this file can come back in. */
export const contactExport = requestExport('contact', [
  ...SENDER_COLUMNS,
  COMPANY_COLUMN,
  [{ it: 'Servizio', en: 'Service' }, (row, language) => SERVICE_NAMES[row.service][language]],
  RECEIVED_COLUMN,
  [{ it: 'Messaggio', en: 'Message' }, (row) => row.message],
  statusColumn('contact'),
  [{ it: 'Note interne', en: 'Internal notes' }, (row) => row.notes],
  LANGUAGE_COLUMN,
  [{ it: 'Pagina di campagna', en: 'Campaign page' }, (row) => row.campaignTitle],
  [SCOPE_TITLE, (row, language) => scopeInWords(row.scope, language)],
  ...CHECK_COLUMNS,
]);
