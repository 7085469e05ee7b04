import type { ImportField, TextEncoding } from '@shared/rules/imports';
import type { Language, Localized } from '@shared/rules/language';
import type { ImportOptions, ImportView } from '@shared/schema';
import { fieldError } from '../../../platform/errors';
import { findDateOrder } from './dates';
import { hasItalianHeading, mapHeadings, plainWord } from './headings';
import { isAmbiguousDate, leadSchema, readStatus } from './lead';
import { readCsv } from './read-csv';
import { readRows } from './read-rows';
import { findTable, type Table } from './table';

export type LeadFile = { content: Uint8Array; options: ImportOptions; language: Language; now: Date };
export type Leads = Omit<ImportView, 'duplicates' | 'counts' | 'imported'>;

const SEVERAL_SHEETS: Localized = {
  it: 'Più fogli contengono contatti: scegli quale importare.',
  en: 'Several sheets hold contacts: choose which one to import.',
};

/** By content, since a file's name often says otherwise. */
async function readTables(content: Buffer, encoding?: TextEncoding): Promise<Table[]> {
  const isZip = content.toString('latin1', 0, 4) === 'PK\x03\x04';
  // Each file gets a new thread, and a CSV needn't wait for the workbook library to load.
  const sheets = isZip ? await (await import('./read-xlsx')).readXlsx(content) : [readCsv(content, encoding)];
  const tables = sheets.flatMap((sheet) => findTable(sheet) ?? []).filter(({ rows }) => rows.length > 0);
  return tables.some((table) => table.isRecognised) ? tables.filter((table) => table.isRecognised) : tables;
}

const hasDigits = (cell: string): boolean => /\d.*\d/.test(cell);
// "Stato" is also a country and "Ufficio" a department, so these headings count only over values that suit their field.
const AMBIGUOUS_HEADINGS = new Map<string, (cell: string) => unknown>([
  ['stato', readStatus],
  ['status', readStatus],
  ['ufficio', hasDigits],
  ['abitazione', hasDigits],
]);

function findFields({ headings, rows }: Table): (ImportField | null)[] {
  return mapHeadings(headings).map((field, index) => {
    const suits = AMBIGUOUS_HEADINGS.get(plainWord(headings[index] ?? ''));
    const filled = suits ? rows.flatMap(({ cells }) => cells[index] || []) : [];
    return suits && filled.length > 0 && !filled.some(suits) ? null : field;
  });
}

/** Some words that depend on the encoding, by which the owner can tell whether it is the right one. */
function findAccentedText({ headings, rows }: Table): string | null {
  const accented = /[^\s]{0,20}[^\p{ASCII}].{0,20}/u;
  const holdsOne = (cell: string): boolean => /[^\p{ASCII}]/u.test(cell);
  const cell = (rows.find(({ cells }) => cells.some(holdsOne))?.cells ?? headings).find(holdsOne);
  return accented.exec(cell ?? '')?.[0] ?? null;
}

function mappingProblem(fields: (ImportField | null)[]): Localized | null {
  const has = (field: ImportField): boolean => fields.includes(field);
  if (!has('email'))
    return { it: 'Manca la colonna dell’email: indica qual è.', en: 'There is no email column: say which one it is.' };
  if (!(has('firstName') && has('lastName')) && !has('fullName') && !has('reversedName')) {
    return {
      it: 'Mancano le colonne di nome e cognome: indica quali sono.',
      en: 'There are no first and last name columns: say which ones they are.',
    };
  }
  return null;
}

/** The contacts in a CSV or XLSX file, and whatever stands in the way of reading it without a guess. */
export async function readLeads({ content, options, language, now }: LeadFile): Promise<Leads> {
  const tables = await readTables(
    Buffer.from(content.buffer, content.byteOffset, content.length),
    options.encoding ?? undefined,
  );
  const chosen = tables.find(({ sheet }) => sheet.name.trim() === options.sheet);
  const table = chosen ?? tables[0];
  if (!table)
    throw fieldError('invalid', 'file', {
      it: 'non contiene nessuna riga di contatti',
      en: 'it holds no row of contacts',
    });

  const { headings, rows, sheet } = table;
  const fields = options.mapping ? headings.map((_, index) => options.mapping?.[index] ?? null) : findFields(table);
  const columns = headings.map((heading, index) => {
    const example = rows.find(({ cells }) => cells[index])?.cells[index] ?? '';
    return { heading: heading.slice(0, 100), example: example.slice(0, 100), field: fields[index] ?? null };
  });
  const dates = rows.map(({ cells }) => cells[fields.indexOf('createdAt')] ?? '');
  const foundOrder = findDateOrder(dates, sheet.isDayFirst || hasItalianHeading(headings));
  const hasAmbiguousDate = dates.some(isAmbiguousDate);
  const file = {
    columns,
    sheets: tables.length > 1 ? tables.map((other) => other.sheet.name.trim()) : [],
    encoding: sheet.encoding,
    accentedExample: findAccentedText(table),
    asksDateOrder: !foundOrder && hasAmbiguousDate,
    dateOrder: hasAmbiguousDate ? (options.dateOrder ?? foundOrder) : null,
  };

  const obstacle = tables.length > 1 && !chosen ? SEVERAL_SHEETS : mappingProblem(fields);
  if (obstacle)
    return {
      ...file,
      rows: [],
      rowNumbers: [],
      nameQuestions: [],
      problems: [{ row: null, field: null, message: obstacle[language] }],
    };
  return {
    ...file,
    ...readRows(
      rows,
      columns,
      leadSchema(options.dateOrder ?? foundOrder, options.status ?? 'new', now, sheet.dayZero),
      language,
      options.names,
    ),
  };
}
