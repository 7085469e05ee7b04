import { formatValue, readXlsx as readWorkbook, type Workbook } from 'hucre';
import { unpacksAsDeclared, zipEntryNames } from '../../../platform/zip';
import { type Sheet, wrongFileType } from './sheet';

// Decimals, thousands separators and exponents would spoil a phone number. Other formats give it its zeros and its plus.
const AMOUNT_FORMAT = /^general$|0\.0|#,#|e\+/i;

function cellText(value: unknown, format = 'General'): string {
  // A spreadsheet's date has no time zone: the library hands over its clock time as UTC.
  if (value instanceof Date)
    return new Date(Math.round(value.getTime() / 1000) * 1000).toISOString().slice(0, 19).replace('T00:00:00', '');
  return typeof value === 'number' && !AMOUNT_FORMAT.test(format) ? formatValue(value, format) : String(value ?? '');
}

/** The library stops at a tab that holds only a chart, and names it. */
async function readWorksheets(content: Buffer, charts: string[] = []): Promise<Workbook> {
  try {
    return await readWorkbook(content, { readStyles: true, sheets: ({ name }) => !charts.includes(name) });
  } catch (error) {
    const chart = /missing worksheet file for sheet "(.*)"/.exec(String(error))?.[1];
    if (!chart || charts.includes(chart)) throw wrongFileType();
    return readWorksheets(content, [...charts, chart]);
  }
}

export async function readXlsx(content: Buffer): Promise<Sheet[]> {
  const names = await zipEntryNames(content, 'file');
  if (!names?.includes('xl/workbook.xml') || !(await unpacksAsDeclared(content))) throw wrongFileType();
  const { sheets, dateSystem } = await readWorksheets(content);
  return sheets.map(({ name, rows, cells }) => ({
    name,
    rows: rows.map((values, row) =>
      values.map((value, column) => cellText(value, cells?.get(`${row},${column}`)?.style?.numFmt)),
    ),
    isDayFirst: false,
    encoding: null,
    dayZero: dateSystem === '1904' ? '1904-01-01' : undefined,
  }));
}
