import type { ImportField } from '@shared/rules/imports';
import type { Language, Localized } from '@shared/rules/language';
import { fieldMessages, type ImportView, issueMessages, type Lead } from '@shared/schema';
import type * as z from 'zod';
import { splitName } from './lead';
import { isFilled } from './sheet';
import type { Row } from './table';

type Columns = ImportView['columns'];
export type Reading = Pick<ImportView, 'rows' | 'rowNumbers' | 'problems'>;

const EXTRA_CELLS: Localized = {
  it: 'Ha più celle delle intestazioni: forse un testo con il separatore non è tra virgolette',
  en: 'It has more cells than there are headings: a text with the separator in it may lack its quotation marks',
};
const LOST_LETTERS: Localized = {
  it: 'Alcune lettere accentate sono andate perse prima dell’importazione (�): correggile nel file',
  en: 'Some accented letters were lost before the import (�): correct them in the file',
};
const UNSPLITTABLE: Localized = {
  it: 'Non è chiaro dove finisce il nome: scrivi «Cognome, Nome» oppure usa due colonne',
  en: 'It isn’t clear where the first name ends: write “Last name, First name”, or use two columns',
};

// What spreadsheets put in a cell that has no value.
const PLACEHOLDER = /^(-+|–|—|n\/a|#n\/[ad]|n\.d\.|null)$/i;
const FREE_TEXT: (ImportField | null)[] = ['message', 'notes', 'firstName', 'lastName', 'company'];

function valuesOf({ cells }: Row, columns: Columns): Partial<Record<ImportField, string>> {
  const values: Partial<Record<ImportField, string>> = {};
  const labelsNotes = columns.filter(({ field }) => field === 'notes').length > 1;
  columns.forEach(({ field, heading }, index) => {
    const cell = cells[index] ?? '';
    if (!field || !cell || (PLACEHOLDER.test(cell) && !FREE_TEXT.includes(field))) return;
    if (field === 'message') values.message = cell;
    // Alt-Enter in a name or a company only wraps the cell.
    else if (field !== 'notes') values[field] = cell.split(/[\r\n]+/).join(' ');
    else
      values.notes = [values.notes, labelsNotes && heading ? `${heading}: ${cell}` : cell].filter(Boolean).join('\n');
  });
  return values;
}

const quoted = (value: string): string => ` («${value.length > 40 ? `${[...value].slice(0, 40).join('')}…` : value}»)`;

/** Each row as a contact, or as its problems. */
export function readRows(rows: Row[], columns: Columns, schema: z.ZodType<Lead>, language: Language): Reading {
  const reading: Reading = { rows: [], rowNumbers: [], problems: [] };
  const error = issueMessages(language);

  for (const row of rows) {
    const values = valuesOf(row, columns);
    const refuse = (field: string | null, message: string): void => {
      const value = values[field as ImportField];
      reading.problems.push({ row: row.number, field, message: value ? message + quoted(value) : message });
    };
    const nameField = values.reversedName ? 'reversedName' : 'fullName';
    const wholeName = values.lastName ? undefined : values[nameField];
    const names = wholeName ? splitName(wholeName, nameField === 'reversedName') : {};
    const damaged = Object.entries(values).find(([, value]) => value.includes('\ufffd'));

    if (row.cells.slice(columns.length).some(isFilled)) refuse(null, EXTRA_CELLS[language]);
    else if (damaged) refuse(damaged[0], LOST_LETTERS[language]);
    else if (!names) refuse(nameField, UNSPLITTABLE[language]);
    else {
      const lead = schema.safeParse({ ...values, ...names }, { error });
      if (lead.error) for (const [field, message] of Object.entries(fieldMessages(lead.error))) refuse(field, message);
      else {
        reading.rows.push(lead.data);
        reading.rowNumbers.push(row.number);
      }
    }
  }
  return reading;
}
