import { formatNumber } from '@shared/rules/numbers';
import type { it } from './messages.it';

const some = (count: number, one: string, many: string): string =>
  `${formatNumber(count, 'en')} ${count === 1 ? one : many}`;

export const en: typeof it = {
  export: 'Export CSV',
  exportFailed: 'The list could not be exported.',
  import: 'Import',
  title: 'Import contacts',
  description: 'From a CSV or XLSX file. You see a preview before anything is saved, and no email is sent.',
  file: 'Contacts file',
  fileHint: 'First name, last name and email are needed. At most 10 MB and 50,000 rows.',
  tooLarge: 'The file is over the 10 MB limit.',
  reading: 'Reading the file…',
  unreadable: 'The file could not be read. If you have just changed it, choose it again.',
  sheet: 'Sheet',
  encoding: 'Text encoding',
  encodingHint: (example) => `Change it if the accents are wrong: “${example}”`,
  encodings: {
    'utf-8': 'UTF-8',
    'utf-16': 'Unicode (UTF-16)',
    'windows-1252': 'Windows',
    macroman: 'Macintosh',
    cp850: 'MS-DOS',
  },
  dateOrder: 'Order of dates',
  dateOrders: { 'day-first': 'Day/month (31/12/2026)', 'month-first': 'Month/day (12/31/2026)' },
  status: 'Status of rows that give none',
  choose: 'Choose…',
  columns: 'Columns',
  column: (number) => `Column ${number}`,
  leftOut: 'Don’t import',
  fields: {
    firstName: 'First name',
    middleName: 'Middle name',
    lastName: 'Last name',
    fullName: 'First and last name',
    reversedName: 'Last and first name',
    email: 'Email',
    phone: 'Phone',
    company: 'Company',
    service: 'Service',
    createdAt: 'Date',
    message: 'Message',
    status: 'Status',
    notes: 'Internal notes',
    language: 'Language',
  },
  fresh: (count) => some(count, 'new contact', 'new contacts'),
  duplicates: (count) => some(count, 'duplicate, to be skipped', 'duplicates, to be skipped'),
  problems: (count) => some(count, 'row with problems', 'rows with problems'),
  nameQuestions: (count) => some(count, 'name to confirm', 'names to confirm'),
  namesHint: 'Check which is the first name and which the last. These rows aren’t imported until you confirm them.',
  confirmNames: (count) => `Confirm ${some(count, 'name', 'names')}`,
  summary: ({ fresh, duplicates, problems }) =>
    [
      some(fresh, 'contact to import', 'contacts to import'),
      duplicates && some(duplicates, 'duplicate to skip', 'duplicates to skip'),
      problems && some(problems, 'row to check', 'rows to check'),
    ]
      .filter(Boolean)
      .join(' · '),
  outcome: ({ fresh, duplicates, problems }) =>
    [
      some(fresh, 'new contact', 'new contacts'),
      duplicates && some(duplicates, 'duplicate skipped', 'duplicates skipped'),
      problems && some(problems, 'row with problems skipped', 'rows with problems skipped'),
    ]
      .filter(Boolean)
      .join(', '),
  row: (number) => `Row ${number}`,
  wholeFile: 'File',
  incomplete: 'Your choice is needed',
  alreadyStored: 'is already among the contacts',
  sameAs: (number) => `is the same as row ${number}`,
  more: (count) => `Show more rows (${formatNumber(count, 'en')})`,
  skipProblems: 'Import the other rows, and skip those with problems',
  confirm: (count) => `Import ${some(count, 'contact', 'contacts')}`,
  done: 'Import complete',
  failed: 'The import failed.',
};
