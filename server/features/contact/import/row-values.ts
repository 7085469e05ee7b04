import type { ImportField } from '@shared/rules/imports';
import type { ImportView } from '@shared/schema';

export type Values = Partial<Record<ImportField, string>>;

// What spreadsheets put in a cell that has no value.
const PLACEHOLDER = /^(-+|–|—|n\/a|#n\/[ad]|n\.d\.|null)$/i;
const FREE_TEXT: ImportField[] = ['message', 'notes', 'firstName', 'lastName', 'company'];

// Google Contacts puts ":::" between the values of a cell.
const LISTS: Partial<Record<ImportField, { separator: RegExp; item: RegExp }>> = {
  email: { separator: /:::|[,;\r\n]| \/ /, item: /@/ },
  phone: { separator: /:::|[,;\r\n]| \/ /, item: /^\D*(\d\D*){6}/ },
};

/** The addresses or phone numbers in a cell, when every piece of it is one. */
function itemsOf(cell: string, field: ImportField): string[] {
  const list = LISTS[field];
  if (!list) return [cell];
  const items = cell.split(list.separator).flatMap((piece) => piece.trim() || []);
  return items.length > 0 && items.every((item) => list.item.test(item)) ? items : [cell];
}

/** A row's cells by field. A field takes its first filled value, and any other goes to the notes under its heading. */
export function valuesOf(cells: string[], columns: ImportView['columns']): Values {
  const values: Values = {};
  const notes: string[] = [];
  const labelsNotes = columns.filter(({ field }) => field === 'notes').length > 1;
  columns.forEach(({ field, heading }, index) => {
    const cell = cells[index] ?? '';
    if (!field || !cell || (PLACEHOLDER.test(cell) && !FREE_TEXT.includes(field))) return;
    const label = heading && (field !== 'notes' || labelsNotes) ? `${heading}: ` : '';
    for (const item of itemsOf(cell, field)) {
      // Alt-Enter in a name or a company only wraps the cell.
      if (field !== 'notes' && !values[field])
        values[field] = field === 'message' ? item : item.replace(/[\r\n]+/g, ' ');
      else if (item !== values[field]) notes.push(label + item);
    }
  });
  return notes.length > 0 ? { ...values, notes: notes.join('\n') } : values;
}
