import { MAX_IMPORT_ROWS, type TextEncoding } from '@shared/rules/imports';
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { fromCsvText } from '../../../platform/csv';
import { fieldError } from '../../../platform/errors';
import { decodeText, detectEncoding } from '../../../platform/text-encoding';
import { countKnownHeadings } from './headings';
import { HEADER_WITHIN_ROWS, isFilled, type Sheet, tooManyRows, wrongFileType } from './sheet';

const SEPARATORS = [';', ',', '\t', '|'];

const LENIENT: Options = { relax_column_count: true, relax_quotes: true, record_delimiter: ['\r\n', '\n', '\r'] };

/** The separator that brings out the most known headings or, with none, the most cells. */
function findSeparator(text: string): string {
  const lines = text
    .slice(0, 100_000)
    .split(/\r\n?|\n/)
    .filter(Boolean)
    .slice(0, HEADER_WITHIN_ROWS);
  const scores = SEPARATORS.map((separator) => {
    const rows = lines.map((line) => line.split(separator));
    return Math.max(0, ...rows.map(countKnownHeadings)) * 1e6 + rows.reduce((sum, cells) => sum + cells.length, 0);
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? ';';
}

function records(text: string, delimiter: string): string[][] {
  let filled = 0;
  const count = (record: string[]): string[] => {
    if (record.some(isFilled) && ++filled > MAX_IMPORT_ROWS + HEADER_WITHIN_ROWS) throw tooManyRows();
    return record;
  };
  // Spaces before an opening quote, as people type them, would otherwise make the quote part of the text.
  const options: Options = { ...LENIENT, delimiter, ltrim: delimiter !== '\t', on_record: count };
  try {
    return parse(text, options) as string[][];
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = Number(error.records) + 1;
    throw fieldError('invalid', 'file', {
      it: `alla riga ${row} le virgolette non sono chiuse come si deve, o il file è incompleto`,
      en: `in row ${row} a quotation mark is not closed properly, or the file is incomplete`,
    });
  }
}

export function readCsv(content: Buffer, encoding: TextEncoding = detectEncoding(content)): Sheet {
  // DOS programs end a file with Ctrl-Z, and some exports pad it with NULs.
  const whole = decodeText(content, encoding).replace(/(?<![\p{Cc}])\p{Cc}+$/u, '');
  if (whole.slice(0, 32).includes('\0') || /^\s*(%PDF-|<[!?a-z]|\{\\rtf)/i.test(whole)) throw wrongFileType();
  const [hint = '', declared] = /^"?sep=(.)"?.*(?:\r\n?|\n)/i.exec(whole) ?? [];
  const text = whole.slice(hint.length);
  const separator = declared ?? findSeparator(text);
  return {
    name: '',
    rows: records(text, separator).map((cells) => cells.map(fromCsvText)),
    isDayFirst: separator === ';',
    encoding,
  };
}
