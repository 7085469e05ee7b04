import type { ReactNode } from 'react';
import type { FormWithFields } from '@/lib/admin/form-fields';
import { useSavingMessages } from '@/lib/admin/settings-messages';
import { TextAreaField, TextField } from '../field';

type Props = Pick<FormWithFields, 'field'> & {
  path: string;
  label: string;
  hint?: string;
  optional?: boolean;
  isLong?: boolean;
};

/** One text in Italian and, beside it, in English. */
export function TextPair({ field, path, label, hint, optional, isLong }: Props): ReactNode {
  const t = useSavingMessages();
  return [
    { label, hint, ...field(`${path}.it`), lang: 'it', optional },
    { label: t.inEnglish(label), ...field(`${path}.en`), lang: 'en', optional: true },
  ].map((props) =>
    isLong ? <TextAreaField key={props.name} rows={3} {...props} /> : <TextField key={props.name} {...props} />,
  );
}
