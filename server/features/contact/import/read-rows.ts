import type { ImportField } from '@shared/rules/imports';
import type { Language, Localized } from '@shared/rules/language';
import { fieldMessages, type ImportOptions, type ImportView, issueMessages, type Lead } from '@shared/schema';
import type * as z from 'zod';
import { splitName } from './names';
import { type Values, valuesOf } from './row-values';
import { isFilled } from './sheet';
import type { Row } from './table';

type Columns = ImportView['columns'];
export type Reading = Pick<ImportView, 'rows' | 'rowNumbers' | 'problems' | 'nameQuestions'>;

const EXTRA_CELLS: Localized = {
  it: 'Ha più celle delle intestazioni: forse un testo con il separatore non è tra virgolette',
  en: 'It has more cells than there are headings: a text with the separator in it may lack its quotation marks',
};
const LOST_LETTERS: Localized = {
  it: 'Alcune lettere accentate non si leggono (�): scegli un’altra codifica, o correggile nel file',
  en: 'Some accented letters can’t be read (�): choose another encoding, or correct them in the file',
};
const UNCLEAR_NAME: Localized = {
  it: 'Non è chiaro quale sia il nome e quale il cognome: indicalo nell’anteprima, o scrivi «Cognome, Nome»',
  en: 'It isn’t clear which is the first name and which the last: say so in the preview, or write “Last name, First name”',
};

/** The row's names, from their own columns or else from the one that holds both. */
function nameOf(values: Values): ReturnType<typeof splitName> {
  const whole = values.reversedName ?? values.fullName;
  if (whole && !(values.firstName && values.lastName))
    return splitName(whole, Boolean(values.reversedName), values.email);
  const firstName = [values.firstName, values.middleName].filter(Boolean).join(' ');
  return { firstName, lastName: values.lastName ?? '', isCertain: true };
}

const quoted = (value: string): string => ` («${value.length > 40 ? `${[...value].slice(0, 40).join('')}…` : value}»)`;

/** Each row as a contact, or as its problems. */
export function readRows(
  rows: Row[],
  columns: Columns,
  schema: z.ZodType<Lead>,
  language: Language,
  answers: ImportOptions['names'],
): Reading {
  const reading: Reading = { rows: [], rowNumbers: [], problems: [], nameQuestions: [] };
  const error = issueMessages(language);

  for (const row of rows) {
    const values = valuesOf(row.cells, columns);
    const refuse = (field: string | null, message: string): void => {
      const value = values[field as ImportField];
      reading.problems.push({ row: row.number, field, message: value ? message + quoted(value) : message });
    };
    const answer = answers?.[row.number];
    const { isCertain, ...name } = answer ? { ...answer, isCertain: true } : nameOf(values);
    const damaged = Object.entries(values).find(([, value]) => value.includes('\ufffd'));

    if (row.cells.slice(columns.length).some(isFilled)) refuse(null, EXTRA_CELLS[language]);
    else if (damaged) refuse(damaged[0], LOST_LETTERS[language]);
    else if (!isCertain) {
      const field = values.reversedName ? 'reversedName' : 'fullName';
      refuse(field, UNCLEAR_NAME[language]);
      reading.nameQuestions.push({ row: row.number, text: values[field]?.slice(0, 200) ?? '', ...name });
    } else {
      const lead = schema.safeParse({ ...values, ...name }, { error });
      if (lead.error) for (const [field, message] of Object.entries(fieldMessages(lead.error))) refuse(field, message);
      else {
        reading.rows.push(lead.data);
        reading.rowNumbers.push(row.number);
      }
    }
  }
  return reading;
}
