import { MIB } from './limits';

export const MAX_IMPORT_BYTES = 10 * MIB;
export const MAX_IMPORT_ROWS = 50_000;
export const MAX_IMPORT_COLUMNS = 200;

/** What a spreadsheet's column can be read as. `fullName` and `reversedName` hold both names, in that order. */
export const IMPORT_FIELDS = [
  'firstName',
  'middleName',
  'lastName',
  'fullName',
  'reversedName',
  'email',
  'phone',
  'company',
  'service',
  'createdAt',
  'message',
  'status',
  'notes',
  'language',
] as const;
export type ImportField = (typeof IMPORT_FIELDS)[number];

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What Excel and Notepad save text as, in Western Europe. */
export const TEXT_ENCODINGS = ['utf-8', 'utf-16', 'windows-1252', 'macroman', 'cp850'] as const;
export type TextEncoding = (typeof TEXT_ENCODINGS)[number];
