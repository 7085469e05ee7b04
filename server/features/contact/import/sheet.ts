import type { Day } from '@shared/rules/days';
import { MAX_IMPORT_ROWS, type TextEncoding } from '@shared/rules/imports';
import { formatNumber } from '@shared/rules/numbers';
import { type AppError, fieldError } from '../../../platform/errors';

/** Every cell as text. `isDayFirst` is set when the file's form alone shows that it comes from such a country. */
export type Sheet = {
  name: string;
  rows: string[][];
  isDayFirst: boolean;
  encoding: TextEncoding | null;
  /** Where a workbook counts its days from, when that isn't Excel's usual day. */
  dayZero?: Day;
};

/** How many filled rows, of titles and remarks, may come before the headings. */
export const HEADER_WITHIN_ROWS = 30;

export const isFilled = (cell: string): boolean => cell.trim() !== '';

export function tooManyRows(): AppError {
  return fieldError('too_large', 'file', {
    it: `supera il limite di ${formatNumber(MAX_IMPORT_ROWS, 'it')} righe: dividilo in più file`,
    en: `it is over the limit of ${formatNumber(MAX_IMPORT_ROWS, 'en')} rows: split it into several files`,
  });
}

export function wrongFileType(): AppError {
  return fieldError('wrong_type', 'file', {
    it: 'non è un CSV né un XLSX leggibile. Aprilo con Excel e salvalo in uno dei due formati, senza password',
    en: 'it is neither a CSV nor a readable XLSX. Open it in Excel and save it as one of the two, with no password',
  });
}
