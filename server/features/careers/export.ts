import { positionName } from '@shared/rules/careers';
import {
  LANGUAGE_COLUMN,
  RECEIVED_COLUMN,
  requestExport,
  SENDER_COLUMNS,
  statusColumn,
} from '../../intake/export-columns';

export const applicationExport = requestExport('application', [
  ...SENDER_COLUMNS,
  [{ it: 'Posizione', en: 'Position' }, (row, language) => positionName(row.position, language)],
  [{ it: 'Anni di esperienza', en: 'Years of experience' }, (row) => row.experience],
  RECEIVED_COLUMN,
  [{ it: 'Motivazione', en: 'Cover letter' }, (row) => row.coverLetter],
  [{ it: 'CV', en: 'CV' }, (row) => row.cvFileName],
  statusColumn('application'),
  [{ it: 'Note interne', en: 'Internal notes' }, (row) => row.notes],
  LANGUAGE_COLUMN,
]);
