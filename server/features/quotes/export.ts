import { MODULES } from '@shared/rules/modules';
import { OUTCOME_NAMES } from '@shared/rules/statuses';
import {
  CHECK_COLUMNS,
  COMPANY_COLUMN,
  LANGUAGE_COLUMN,
  RECEIVED_COLUMN,
  requestExport,
  SENDER_COLUMNS,
  statusColumn,
} from '../../intake/export-columns';

export const quoteExport = requestExport('quote', [
  ...SENDER_COLUMNS,
  COMPANY_COLUMN,
  [{ it: 'Endpoint', en: 'Endpoints' }, (row) => Number(row.endpoints)],
  [
    { it: 'Moduli', en: 'Modules' },
    (row, language) => row.selectedModules.map(({ id }) => MODULES[id].name[language]).join(', '),
  ],
  RECEIVED_COLUMN,
  [{ it: 'Esigenze aggiuntive', en: 'Additional requirements' }, (row) => row.additionalRequirements],
  statusColumn('quote'),
  [{ it: 'Esito', en: 'Outcome' }, (row, language) => row.outcome && OUTCOME_NAMES[language][row.outcome]],
  [{ it: 'Note interne', en: 'Internal notes' }, (row) => row.notes],
  LANGUAGE_COLUMN,
  ...CHECK_COLUMNS,
]);
