import readExcelFile from 'read-excel-file/node';
import { unpacksAsDeclared, zipEntryNames } from '../../../platform/zip';
import { type Sheet, wrongFileType } from './sheet';

function cellText(cell: unknown): string {
  // A spreadsheet's date has no time zone: the library hands over its clock time as UTC.
  if (cell instanceof Date)
    return new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().slice(0, 19).replace('T00:00:00', '');
  return String(cell ?? '');
}

export async function readXlsx(content: Buffer): Promise<Sheet[]> {
  const names = await zipEntryNames(content, 'file');
  if (!names?.includes('xl/workbook.xml') || !(await unpacksAsDeclared(content))) throw wrongFileType();
  try {
    const sheets = await readExcelFile(content);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells) => cells.map(cellText)),
      isDayFirst: false,
    }));
  } catch {
    throw wrongFileType();
  }
}
