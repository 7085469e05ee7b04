import {
  CHECK_NAMES,
  type CheckDescription,
  type CheckId,
  type Checks,
  describeChecks,
  linesInWords,
} from '@shared/rules/checks';
import type { Language, Localized } from '@shared/rules/language';
import type { RequestKind } from '@shared/rules/requests';
import { statusName } from '@shared/rules/requests';
import type { ExportColumn, RequestExport } from '../platform/declarations/declaration';
import type { RequestRow } from './requests';

type Column<Row = RequestRow> = ExportColumn<Row>;

export const SENDER_COLUMNS: Column[] = [
  [{ it: 'Nome', en: 'First name' }, (row) => row.firstName],
  [{ it: 'Cognome', en: 'Last name' }, (row) => row.lastName],
  [{ it: 'Email', en: 'Email' }, (row) => row.email],
  [{ it: 'Telefono', en: 'Phone' }, (row) => row.phone],
];
export const COMPANY_COLUMN: Column<{ company: string | null }> = [
  { it: 'Azienda', en: 'Company' },
  (row) => row.company,
];
export const RECEIVED_COLUMN: Column = [{ it: 'Data', en: 'Date' }, (row) => row.createdAt];
export const LANGUAGE_COLUMN: Column = [{ it: 'Lingua', en: 'Language' }, (row) => row.language];

function checkColumns(id: CheckId, details: Localized): Column<{ checks: Checks | null }>[] {
  const describe = (checks: Checks | null, language: Language): CheckDescription | undefined =>
    describeChecks({ [id]: checks?.[id] }, language)[0];
  return [
    [CHECK_NAMES[id], ({ checks }, language) => describe(checks, language)?.result ?? null],
    [details, ({ checks }, language) => linesInWords(describe(checks, language)?.lines ?? [])],
  ];
}

/** Each result has a column to itself, to filter by. */
export const CHECK_COLUMNS = [
  ...checkColumns('nis2', { it: 'Risposte NIS2', en: 'NIS2 answers' }),
  ...checkColumns('email', { it: 'Dettagli della verifica email', en: 'Email check details' }),
];

export function statusColumn(kind: RequestKind): Column {
  return [{ it: 'Status', en: 'Status' }, (row, language) => statusName(kind, row.status, language)];
}

export function requestExport<Kind extends RequestKind>(
  kind: Kind,
  columns: Column<RequestRow<Kind>>[],
): RequestExport {
  return { kind, columns };
}
