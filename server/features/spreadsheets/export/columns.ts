import { positionName } from '@shared/rules/careers';
import type { Language, Localized } from '@shared/rules/language';
import { MODULES } from '@shared/rules/modules';
import { SERVICE_NAMES } from '@shared/rules/services';
import { OUTCOME_NAMES, STATUS_NAMES } from '@shared/rules/status-names';
import type { RequestKind } from '@shared/rules/statuses';
import type { RequestRow } from '../../../intake/requests';
import type { CsvColumn } from '../../../platform/csv';

type Column<Row> = [heading: Localized, cell: (row: Row, language: Language) => ReturnType<CsvColumn<Row>['cell']>];

const SENDER: Column<RequestRow>[] = [
  [{ it: 'Nome', en: 'First name' }, (row) => row.firstName],
  [{ it: 'Cognome', en: 'Last name' }, (row) => row.lastName],
  [{ it: 'Email', en: 'Email' }, (row) => row.email],
  [{ it: 'Telefono', en: 'Phone' }, (row) => row.phone],
];
const COMPANY: Column<{ company: string | null }> = [{ it: 'Azienda', en: 'Company' }, (row) => row.company];
const RECEIVED: Column<RequestRow> = [{ it: 'Data', en: 'Date' }, (row) => row.createdAt];
const LANGUAGE: Column<RequestRow> = [{ it: 'Lingua', en: 'Language' }, (row) => row.language];
const SERVICE: Localized = { it: 'Servizio', en: 'Service' };
const STATUS: Localized = { it: 'Status', en: 'Status' };
const NOTES: Localized = { it: 'Note interne', en: 'Internal notes' };

const COLUMNS: { [Kind in RequestKind]: Column<RequestRow<Kind>>[] } = {
  // The import knows these headings and words, so this file can come back in.
  contact: [
    ...SENDER,
    COMPANY,
    [SERVICE, (row, language) => SERVICE_NAMES[row.service][language]],
    RECEIVED,
    [{ it: 'Messaggio', en: 'Message' }, (row) => row.message],
    [STATUS, (row, language) => STATUS_NAMES[language].contact[row.status]],
    [NOTES, (row) => row.notes],
    LANGUAGE,
  ],
  quote: [
    ...SENDER,
    COMPANY,
    [{ it: 'Endpoint', en: 'Endpoints' }, (row) => Number(row.endpoints)],
    [
      { it: 'Moduli', en: 'Modules' },
      (row, language) => row.selectedModules.map(({ id }) => MODULES[id].name[language]).join(', '),
    ],
    RECEIVED,
    [{ it: 'Esigenze aggiuntive', en: 'Additional requirements' }, (row) => row.additionalRequirements],
    [STATUS, (row, language) => STATUS_NAMES[language].quote[row.status]],
    [{ it: 'Esito', en: 'Outcome' }, (row, language) => row.outcome && OUTCOME_NAMES[language][row.outcome]],
    [NOTES, (row) => row.notes],
    LANGUAGE,
  ],
  appointment: [
    ...SENDER,
    COMPANY,
    [SERVICE, (row, language) => SERVICE_NAMES[row.serviceType][language]],
    [{ it: 'Appuntamento (ora di Roma)', en: 'Appointment (Rome time)' }, (row) => row.appointmentDate],
    [{ it: 'Link della chiamata', en: 'Meeting link' }, (row) => row.meetingLink],
    RECEIVED,
    [{ it: 'Note del cliente', en: 'Customer’s notes' }, (row) => row.notes],
    [STATUS, (row, language) => STATUS_NAMES[language].appointment[row.status]],
    [NOTES, (row) => row.adminNotes],
    LANGUAGE,
  ],
  application: [
    ...SENDER,
    [{ it: 'Posizione', en: 'Position' }, (row, language) => positionName(row.position, language)],
    [{ it: 'Anni di esperienza', en: 'Years of experience' }, (row) => row.experience],
    RECEIVED,
    [{ it: 'Motivazione', en: 'Cover letter' }, (row) => row.coverLetter],
    [{ it: 'CV', en: 'CV' }, (row) => row.cvFileName],
    [STATUS, (row, language) => STATUS_NAMES[language].application[row.status]],
    [NOTES, (row) => row.notes],
    LANGUAGE,
  ],
};

export function exportColumns<Kind extends RequestKind>(kind: Kind, language: Language): CsvColumn<RequestRow<Kind>>[] {
  const columns: Column<RequestRow<Kind>>[] = COLUMNS[kind];
  return columns.map(([heading, cell]) => ({ heading: heading[language], cell: (row) => cell(row, language) }));
}
