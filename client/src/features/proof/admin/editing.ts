import type { ProofList } from '@shared/rules/proof';
import type { ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type * as z from 'zod';
import type { FormWithFields } from '@/lib/admin/form-fields';

export type Item = { id: string; name: string };

/** What tells one list's screen from another's. */
export type Editing = {
  list: ProofList;
  schema: z.ZodType;
  /** A new item's fields. */
  blank: FieldValues;
  words: { description: string; add: string; empty: string; removal: string };
  /** They sit in two columns. */
  fields(form: FormWithFields): ReactNode;
};

export const NO_TEXT = { it: '', en: '' };
