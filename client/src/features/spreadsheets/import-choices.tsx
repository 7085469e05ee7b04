import { DATE_ORDERS, IMPORT_FIELDS, TEXT_ENCODINGS } from '@shared/rules/imports';
import type { ReactNode } from 'react';
import { useRequestWords } from '@/lib/admin/requests';
import { SelectField } from '@/ui/field';
import type { ImportChoices, Preview } from './api';
import { useSpreadsheetMessages } from './messages';

type Props = { preview: Preview; choices: ImportChoices; onChange(changes: ImportChoices): void };

function options(entries: string[][]): ReactNode {
  return entries.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

/** What the file leaves open, and which field each of its columns goes to. */
export function ImportChoiceFields({ preview, choices, onChange }: Props): ReactNode {
  const t = useSpreadsheetMessages();
  const { statuses } = useRequestWords('contact');
  const mapping = choices.mapping?.split(',') ?? preview.columns.map(({ field }) => field ?? '');
  // An address book exports dozens of empty columns.
  const columns = preview.columns.map((column, index) => ({ ...column, index })).filter(({ example }) => example);

  return (
    <>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {preview.sheets.length > 0 && (
          <SelectField
            label={t.sheet}
            value={choices.sheet ?? ''}
            onChange={({ target }) => onChange({ sheet: target.value, mapping: undefined, names: undefined })}
          >
            {options([['', t.choose], ...preview.sheets.map((name) => [name, name])])}
          </SelectField>
        )}
        {preview.encoding && (preview.accentedExample || choices.encoding) && (
          <SelectField
            label={t.encoding}
            hint={preview.accentedExample && t.encodingHint(preview.accentedExample)}
            value={choices.encoding ?? preview.encoding}
            onChange={({ target }) => onChange({ encoding: target.value, names: undefined })}
          >
            {options(TEXT_ENCODINGS.map((encoding) => [encoding, t.encodings[encoding]]))}
          </SelectField>
        )}
        {(preview.asksDateOrder || preview.dateOrder) && (
          <SelectField
            label={t.dateOrder}
            value={choices.dateOrder || (preview.dateOrder ?? '')}
            onChange={({ target }) => onChange({ dateOrder: target.value })}
          >
            {options([['', t.choose], ...DATE_ORDERS.map((order) => [order, t.dateOrders[order]])])}
          </SelectField>
        )}
        <SelectField
          label={t.status}
          value={choices.status ?? 'new'}
          onChange={({ target }) => onChange({ status: target.value })}
        >
          {options(Object.entries(statuses))}
        </SelectField>
      </div>
      <fieldset className="min-w-0">
        <legend className="mb-3 text-base font-semibold">{t.columns}</legend>
        <div className="grid grid-cols-2 gap-4 md:grid-cols-4">
          {columns.map(({ heading, example, index }) => (
            <SelectField
              key={index}
              label={<span className="line-clamp-1 break-all">{heading || t.column(index + 1)}</span>}
              hint={<span className="block truncate">{example}</span>}
              value={mapping[index]}
              onChange={({ target }) => onChange({ mapping: mapping.with(index, target.value).join() })}
            >
              {options([['', t.leftOut], ...IMPORT_FIELDS.map((field) => [field, t.fields[field]])])}
            </SelectField>
          ))}
        </div>
      </fieldset>
    </>
  );
}
