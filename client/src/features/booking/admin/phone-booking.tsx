import type { phoneBookingForm } from '@shared/forms/appointment';
import { LANGUAGES } from '@shared/rules/language';
import { REQUESTS } from '@shared/rules/requests';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useId, useState } from 'react';
import type * as z from 'zod';
import { useAdminMessages } from '@/lib/admin/messages';
import { refreshAdmin } from '@/lib/admin/query';
import { errorSentence } from '@/lib/api';
import { useCommonMessages } from '@/lib/messages';
import { useSite } from '@/lib/site';
import { usePublicForm } from '@/lib/use-public-form';
import { OwnerSlotPicker } from '@/ui/admin/calendar/owner-slot-picker';
import { Button } from '@/ui/button';
import { ChosenTime } from '@/ui/calendar/chosen-time';
import { refreshSchedule } from '@/ui/calendar/schedule';
import type { SlotChoice } from '@/ui/calendar/slot-picker';
import { Dialog } from '@/ui/dialog';
import { SelectField, TextAreaField, TextField } from '@/ui/field';
import { ServiceField } from '../service-field';
import { useBookingAdminMessages } from './messages';

/** Enters a booking that was taken by phone. What was typed stays when the dialog is closed. */
export function PhoneBookingDialog({ open, onClose }: { open: boolean; onClose(): void }): ReactNode {
  const t = useBookingAdminMessages().phone;
  const { languages } = useAdminMessages().request;
  const { fields, error: errorTitle } = useCommonMessages();
  const { mailEnabled } = useSite();
  const client = useQueryClient();
  const formId = useId();
  const [choice, setChoice] = useState<SlotChoice>({});

  const form = usePublicForm<z.input<typeof phoneBookingForm>>({
    path: REQUESTS.appointment.path,
    notRestored: 'appointmentDate',
    schema: () => import('@shared/forms/appointment').then(({ phoneBookingForm }) => phoneBookingForm),
    defaultValues: { serviceType: 'generale', customerLanguage: 'it' },
    successToast: { title: t.done },
    failureToast: (error) => ({ title: errorTitle, description: errorSentence(error, t.failure) }),
    onFailure(): void {
      refreshSchedule(client);
      // If the session has expired, this is what brings up the way back in.
      void refreshAdmin(client);
    },
    onSuccess(): void {
      setChoice({});
      void refreshAdmin(client);
      onClose();
    },
  });

  function choose(next: SlotChoice): void {
    setChoice(next);
    form.setValue('appointmentDate', next.startsAt ?? '');
    form.setValue('overrideRules', next.overrideRules);
  }

  return (
    <Dialog
      open={open}
      onOpenChange={onClose}
      variant="wide"
      title={t.title}
      description={mailEnabled ? t.lead : t.leadWithoutMail}
      footer={
        <>
          <div role="status" className="min-w-0 flex-1">
            {choice.startsAt && <ChosenTime startsAt={choice.startsAt} />}
          </div>
          <Button type="submit" form={formId} busy={form.formState.isSubmitting}>
            {t.submit}
          </Button>
        </>
      }
    >
      <form id={formId} noValidate autoComplete="off" onSubmit={form.submit}>
        <div className="mb-6 grid gap-x-6 gap-y-4 border-b pb-6 sm:grid-cols-2 lg:grid-cols-3">
          <TextField {...form.field('firstName')} label={fields.firstName} required />
          <TextField {...form.field('lastName')} label={fields.lastName} required />
          <TextField {...form.field('email')} label={fields.email} type="email" required />
          <TextField {...form.field('phone')} label={fields.phone} type="tel" optional />
          <TextField {...form.field('company')} label={fields.company} optional />
          <ServiceField {...form.field('serviceType')} />
          <SelectField {...form.field('customerLanguage')} label={t.language}>
            {LANGUAGES.map((language) => (
              <option key={language} value={language}>
                {languages[language]}
              </option>
            ))}
          </SelectField>
          <TextField {...form.field('meetingLink')} label={t.link} type="url" optional />
          <TextAreaField {...form.field('notes')} label={t.notes} optional rows={1} />
        </div>
        <OwnerSlotPicker value={choice} onChange={choose} />
      </form>
    </Dialog>
  );
}
