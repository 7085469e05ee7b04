import { MAX_IMPORT_COLUMNS, MAX_IMPORT_ROWS } from '@shared/rules/imports';
import { fieldError } from '../../../platform/errors';
import { countKnownHeadings } from './headings';
import { HEADER_WITHIN_ROWS, isFilled, type Sheet, tooManyRows } from './sheet';

export type Row = { number: number; cells: string[] };
export type Table = { sheet: Sheet; headings: string[]; rows: Row[]; isRecognised: boolean };

const tidy = (cell: string): string =>
  cell
    .replaceAll('\u00a0', ' ')
    .replace(/^[\s\u200b]+/, '')
    .replace(/(?<![\s\u200b])[\s\u200b]+$/, '');

/** A sheet's headings and filled rows, without what stands above the headings or repeats them. */
export function findTable(sheet: Sheet): Table | null {
  const filled = sheet.rows.flatMap((cells, index) =>
    cells.some(isFilled) ? { number: index + 1, cells: cells.map(tidy) } : [],
  );
  const top = filled.slice(0, HEADER_WITHIN_ROWS);
  // With no known heading, the first of the widest rows is offered for the owner to map.
  const scores = top.map(({ cells }) =>
    countKnownHeadings(cells) > 1 ? 1000 * countKnownHeadings(cells) : cells.filter(isFilled).length,
  );
  const header = top[scores.indexOf(Math.max(...scores))];
  if (!header) return null;

  // A file with no headings starts with a contact, which must not be taken for them.
  const hasHeadings = !header.cells.some((cell) => cell.includes('@'));
  const headings = hasHeadings ? header.cells : header.cells.map(() => '');
  const repeatsHeadings = ({ cells }: Row): boolean =>
    headings.every((heading, index) => heading === (cells[index] ?? ''));
  const rows = hasHeadings ? filled.filter((row) => row.number > header.number && !repeatsHeadings(row)) : filled;
  if (rows.length > MAX_IMPORT_ROWS) throw tooManyRows();
  if (headings.findLastIndex(isFilled) >= MAX_IMPORT_COLUMNS) {
    throw fieldError('too_large', 'file', {
      it: `supera il limite di ${MAX_IMPORT_COLUMNS} colonne`,
      en: `it is over the limit of ${MAX_IMPORT_COLUMNS} columns`,
    });
  }
  return {
    sheet,
    headings: headings.slice(0, MAX_IMPORT_COLUMNS),
    rows,
    isRecognised: countKnownHeadings(headings) > 1,
  };
}
