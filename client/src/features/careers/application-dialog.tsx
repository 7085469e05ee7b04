import type { Created } from '@shared/forms/api';
import type { applicationForm } from '@shared/forms/application';
import { EXPERIENCE_RANGES, SPONTANEOUS_POSITIONS } from '@shared/rules/careers';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { useController } from 'react-hook-form';
import type * as z from 'zod';
import { ApiError, errorSentence } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { positionQuery, positionsQuery } from '@/lib/positions';
import { type PublicFormState, usePublicForm } from '@/lib/use-public-form';
import { Dialog } from '@/ui/dialog';
import { SelectField, TextAreaField } from '@/ui/field';
import { PublicForm, SenderFields } from '@/ui/public-form';
import { type Advert, advertText } from './advert';
import { ApplicationSent, type JustApplied } from './application-sent';
import { CvField } from './cv-field';
import { useCareersMessages } from './messages';

type Values = z.input<typeof applicationForm> & { cv?: File };

const REQUIRED = ['firstName', 'lastName', 'email', 'position', 'cv'] as const;

const isLate = (receipt: Created): boolean => 'positionClosed' in receipt && receipt.positionClosed === true;

function multipart(values: Values): FormData {
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) if (value) body.append(name, value);
  return body;
}

/** Without an advert, the application is a spontaneous one. */
type Props = { open: boolean; advert?: Advert; onClose(): void };

export function ApplicationDialog({ open, advert, onClose }: Props): ReactNode {
  const { form: t, spontaneous } = useCareersMessages();
  const common = useCommonMessages();
  const language = useLanguage();
  const client = useQueryClient();
  const [applied, setApplied] = useState<JustApplied | null>(null);
  const form: PublicFormState<Values> = usePublicForm<Values>({
    path: '/api/job-applications',
    schema: () =>
      import('@shared/forms/application').then(({ applicationForm, cvFile }) => applicationForm.extend({ cv: cvFile })),
    toBody: multipart,
    successToast: (receipt) => (isLate(receipt) ? t.sentLate : t.sent),
    failureToast: (error) => ({
      title: common.error,
      description: errorSentence(error, error instanceof ApiError ? t.refused : t.failed),
    }),
    invalidToast: (description) =>
      form.getValues(REQUIRED).every((value) => String(value ?? '').trim())
        ? { title: common.invalid, description }
        : { title: common.error, description: t.missing },
    onSuccess(receipt, { email }): void {
      onClose();
      setApplied({ email: email.trim(), isLate: isLate(receipt) });
      if (!advert || !isLate(receipt)) return;
      client.setQueryData(positionQuery(advert.slug).queryKey, 'closed');
      void client.invalidateQueries({ queryKey: positionsQuery.queryKey });
    },
  });
  const cv = useController({ control: form.control, name: 'cv' });

  const { getValues, setValue } = form;
  useEffect(() => {
    if (!open) return;
    setApplied(null);
    // A role chosen for a spontaneous application stays; the title of an advert doesn't.
    if (advert || getValues('jobPositionId')) setValue('position', advert?.title ?? '');
    setValue('jobPositionId', advert?.id ?? '');
  }, [open, advert, getValues, setValue]);

  const subject = advert ? advertText(advert, language).title.value : spontaneous;
  return (
    <>
      <Dialog open={open} onOpenChange={onClose} title={t.title} description={subject}>
        <PublicForm form={form} label={t.title} submitLabel={t.submit}>
          <SenderFields form={form} />
          {!advert && (
            <SelectField {...form.field('position')} label={t.position} required>
              <option value="">{common.choose}</option>
              {Object.entries(SPONTANEOUS_POSITIONS).map(([id, name]) => (
                <option key={id} value={id}>
                  {name[language]}
                </option>
              ))}
            </SelectField>
          )}
          <SelectField {...form.field('experience')} label={t.experience} optional>
            <option value="">{common.choose}</option>
            {EXPERIENCE_RANGES.map((range) => (
              <option key={range} value={range}>
                {range} {t.years}
              </option>
            ))}
          </SelectField>
          <CvField
            ref={cv.field.ref}
            file={cv.field.value}
            error={cv.fieldState.error?.message}
            onChoose={(file) => {
              cv.field.onChange(file);
              void form.trigger('cv');
            }}
          />
          <TextAreaField
            {...form.field('coverLetter')}
            label={t.motivation}
            hint={t.motivationHint}
            optional
            rows={3}
            className="col-span-full"
          />
        </PublicForm>
      </Dialog>
      {applied && <ApplicationSent {...applied} onClose={() => setApplied(null)} />}
    </>
  );
}
