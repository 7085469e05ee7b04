import type { appointmentForm, Booked } from '@shared/forms/appointment';
import type { Service } from '@shared/rules/services';
import { SLOT_MINUTES } from '@shared/rules/slots';
import { type ReactNode, useEffect, useRef } from 'react';
import type * as z from 'zod';
import { ApiError, errorSentence, newIdempotencyKey } from '@/lib/api';
import { SENDER_FIELDS, type Sender } from '@/lib/booking';
import { useCommonMessages } from '@/lib/messages';
import { useSite } from '@/lib/site';
import type { Toast } from '@/lib/toast';
import { usePublicForm } from '@/lib/use-public-form';
import { Button } from '@/ui/button';
import { ChosenTime } from '@/ui/calendar/chosen-time';
import { useCalendarMessages } from '@/ui/calendar/messages';
import { Dialog } from '@/ui/dialog';
import { TextAreaField, TextField } from '@/ui/field';
import { PublicForm, SenderFields } from '@/ui/public-form';
import { useBookingMessages } from './messages';
import { ServiceField } from './service-field';

type Props = {
  /** The confirmed slot. The dialog is open while there is one. */
  startsAt: string | null;
  service: Service | undefined;
  sender: Sender | undefined;
  onBack(): void;
  onBooked(manageUrl: string): void;
  onSlotRefused(): void;
};

/** The booking's second step. It stays mounted while closed, so that choosing another time loses nothing typed. */
export function DetailsDialog({ startsAt, service, sender, onBack, onBooked, onSlotRefused }: Props): ReactNode {
  const t = useBookingMessages();
  const { slotTaken } = useCalendarMessages();
  const common = useCommonMessages();
  const { mailEnabled } = useSite();

  // Unlike the idempotency key it outlasts an edit, so the server knows its own sender after a lost answer.
  const retryKey = useRef(newIdempotencyKey());

  function failureToast(error: unknown): Toast {
    const refusal = error instanceof ApiError && error.status < 500 ? error : null;
    if (refusal?.code === 'slot_taken') return slotTaken;
    const cause = errorSentence(refusal, '').replace(/[^.]$/, '$&.');
    return { title: common.error, description: `${cause} ${t.failed}`.trim() };
  }

  const form = usePublicForm<z.input<typeof appointmentForm>>({
    path: '/api/appointments',
    schema: () => import('@shared/forms/appointment').then(({ appointmentForm }) => appointmentForm),
    defaultValues: { serviceType: 'generale' },
    toBody: (values) => ({ ...values, duration: String(SLOT_MINUTES), retryKey: retryKey.current }),
    successToast(created): Toast {
      const { alreadyBookedAs } = created as Booked;
      if (alreadyBookedAs) return { title: t.booked.title, description: t.booked.already(alreadyBookedAs) };
      return {
        title: t.booked.title,
        description: mailEnabled ? `${t.booked.confirmed} ${t.booked.mail}` : t.booked.confirmed,
      };
    },
    failureToast,
    onSuccess(created): void {
      retryKey.current = newIdempotencyKey();
      onBooked((created as Booked).manageUrl);
    },
    onFailure: (error) => error instanceof ApiError && error.fields.appointmentDate && onSlotRefused(),
  });

  const { getValues, setValue } = form;
  useEffect(() => {
    if (startsAt) setValue('appointmentDate', startsAt);
  }, [startsAt, setValue]);
  useEffect(() => {
    if (service) setValue('serviceType', service);
  }, [service, setValue]);

  const filledFrom = useRef<Sender>({});
  useEffect(() => {
    // Once for each request, so that a correction made here outlasts closing the dialog.
    if (!sender || sender === filledFrom.current) return;
    for (const name of SENDER_FIELDS) {
      if (sender[name] || getValues(name) === filledFrom.current[name]) setValue(name, String(sender[name] ?? ''));
    }
    filledFrom.current = sender;
  }, [sender, getValues, setValue]);

  return (
    <Dialog open={startsAt !== null} onOpenChange={onBack} title={t.details}>
      <div className="mb-6 flex flex-wrap items-center justify-between gap-x-4 gap-y-3 border-b pb-6">
        {startsAt && <ChosenTime startsAt={startsAt} />}
        <Button variant="secondary" onClick={onBack}>
          {t.changeTime}
        </Button>
      </div>
      <PublicForm form={form} label={t.details} submitLabel={t.submit}>
        <SenderFields form={form} />
        <TextField {...form.field('company')} label={common.fields.company} optional autoComplete="organization" />
        <ServiceField {...form.field('serviceType')} />
        <TextAreaField
          {...form.field('notes')}
          label={t.notes}
          hint={t.notesHint}
          optional
          rows={3}
          className="col-span-full"
        />
      </PublicForm>
    </Dialog>
  );
}
