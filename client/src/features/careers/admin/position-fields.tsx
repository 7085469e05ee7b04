import { CONTRACT_TYPES, type ContractType, contractName, DEPARTMENTS, LEVELS } from '@shared/rules/careers';
import type { ReactNode } from 'react';
import { type UseFormRegisterReturn, type UseFormReturn, useFormState, useWatch } from 'react-hook-form';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { type FieldProps, SelectField, TextAreaField, TextField } from '@/ui/field';
import { useCareerAdminMessages } from './messages';
import type { PositionValues, TextName } from './position-values';
import { ExpiryWarning, PayWarning } from './position-warnings';
import { RowsField } from './rows-field';

const GRID = 'grid grid-cols-1 gap-x-4 gap-y-5 sm:grid-cols-2';

export function PositionFields({ form }: { form: UseFormReturn<PositionValues> }): ReactNode {
  const t = useCareerAdminMessages();
  const language = useLanguage();
  const common = useCommonMessages();
  const { control, register } = form;
  const { errors, defaultValues } = useFormState({ control });
  const values = useWatch({ control });
  const { titleEn, descriptionEn } = defaultValues ?? {};

  function field(name: TextName): FieldProps & UseFormRegisterReturn {
    return { ...register(name), label: t.fields[name], error: errors[name]?.message };
  }

  function select(name: TextName, options: readonly string[]): ReactNode {
    return (
      <SelectField {...field(name)} required>
        <option value="">{common.choose}</option>
        {options.map((option) => (
          <option key={option} value={option}>
            {name === 'contractType' ? contractName(option, language) : option}
          </option>
        ))}
      </SelectField>
    );
  }

  return (
    <div className={GRID}>
      <TextField {...field('title')} hint={t.form.titleHint} required className="col-span-full" />
      {select('department', DEPARTMENTS)}
      {select('level', LEVELS)}
      {select('contractType', CONTRACT_TYPES)}
      <TextField {...field('location')} required />
      <TextField {...field('salaryMin')} hint={t.form.salaryHint} optional />
      <TextField {...field('salaryMax')} optional />
      <TextField {...field('ccnl')} optional />
      <TextField {...field('expiryDate')} type="date" hint={t.form.expiryHint} optional />
      <ExpiryWarning lastDay={values.expiryDate} />
      {values.contractType && <PayWarning advert={{ ...values, contractType: values.contractType as ContractType }} />}
      <TextAreaField {...field('description')} rows={6} required className="col-span-full" />
      <RowsField name="requirements" control={control} />
      <RowsField name="benefits" control={control} optional />
      <details
        open={Boolean(titleEn || descriptionEn || errors.titleEn || errors.descriptionEn) || undefined}
        className="col-span-full border-t"
      >
        <summary className="py-3 text-base font-semibold">{t.form.english}</summary>
        <div className={GRID}>
          <p className="col-span-full text-sm text-muted">{t.form.englishHint}</p>
          <TextField {...field('titleEn')} className="col-span-full" />
          <TextAreaField {...field('descriptionEn')} rows={6} className="col-span-full" />
          <RowsField name="requirementsEn" control={control} />
          <RowsField name="benefitsEn" control={control} />
        </div>
      </details>
    </div>
  );
}
