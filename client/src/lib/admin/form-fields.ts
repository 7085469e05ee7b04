import type { FieldValues, UseFormRegisterReturn, UseFormReturn } from 'react-hook-form';

export type FormWithFields = UseFormReturn<FieldValues> & {
  /** The props that tie a field or a checkbox to a dotted path. */
  field(name: string): UseFormRegisterReturn & { error?: string };
};

/** Beside its field, a message need not name it. */
export function withoutFieldName(message: string | undefined): string | undefined {
  return message?.replace(/^[^:]+: (.)/, (_, initial: string) => initial.toUpperCase());
}

export function withFields(form: UseFormReturn<FieldValues>): FormWithFields {
  return {
    ...form,
    field: (name) => ({
      ...form.register(name),
      error: withoutFieldName(form.getFieldState(name, form.formState).error?.message),
    }),
  };
}
