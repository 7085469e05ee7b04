import { pipeline, Readable } from 'node:stream';
import type { Day } from '@shared/rules/days';
import { romeDay, romeTime } from '@shared/rules/rome-time';
import { stringify } from 'csv-stringify';

export const CSV_TYPE = 'text/csv; charset=utf-8';

/** A string is always text. A `Date` is written as a clock in Rome shows it. */
type Cell = string | number | Date | { day: Day } | { cents: number } | null | undefined;

export type CsvColumn<Row> = { heading: string; cell(row: Row): Cell };

const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]/;
// Excel would drop the leading zero of a phone number, round a long one, and read "3/4" as a date.
const NUMBER_LIKE = /^[\s(€]*\d[\d\s.,:/()%€-]*(e[+-]?\d+)?$/i;

/** An apostrophe makes a spreadsheet keep text as text. One already there is doubled, so a reader always drops one. */
function asText(text: string): string {
  return FORMULA.test(text) || NUMBER_LIKE.test(text) || text.startsWith("'") ? `'${text}` : text;
}

/** Undoes `asText`, and the `="…"` that other programs write to the same end. */
export function fromCsvText(cell: string): string {
  return cell.startsWith("'") && asText(cell.slice(1)) === cell ? cell.slice(1) : cell.replace(/^="([^"]*)"$/, '$1');
}

const dayFirst = (day: Day): string => day.split('-').reverse().join('/');
const withDecimals = (value: number): string => value.toFixed(2).replace('.', ',');

function write(cell: Cell): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'string') return asText(cell);
  if (typeof cell === 'number') return Number.isInteger(cell) ? String(cell) : withDecimals(cell);
  if (cell instanceof Date) return `${dayFirst(romeDay(cell))} ${romeTime(cell)}`;
  return 'day' in cell ? dayFirst(cell.day) : withDecimals(cell.cents / 100);
}

/** A file that Italian Excel opens with a double click. Rows are asked for only as fast as they are sent. */
export function csvFile<Row>(
  name: string,
  columns: CsvColumn<Row>[],
  rows: Iterable<Row> | AsyncIterable<Row>,
): { name: string; contentType: string; content: Readable } {
  async function* records(): AsyncGenerator<string[]> {
    yield columns.map(({ heading }) => asText(heading));
    for await (const row of rows) yield columns.map(({ cell }) => write(cell(row)));
  }
  const writer = stringify({ bom: true, delimiter: ';', record_delimiter: 'windows', quoted_match: /[\r\n\t]/ });
  // A failure reaches whoever reads the stream, so the callback has nothing to add.
  return { name, contentType: CSV_TYPE, content: pipeline(Readable.from(records()), writer, () => {}) };
}
