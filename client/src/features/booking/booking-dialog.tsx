import { useQueryClient } from '@tanstack/react-query';
import { type FormEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { bookingStore } from '@/lib/booking';
import { trackStep } from '@/lib/funnel';
import { useCommonMessages } from '@/lib/messages';
import { useStore } from '@/lib/store';
import { toast } from '@/lib/toast';
import { Button } from '@/ui/button';
import { ChosenTime } from '@/ui/calendar/chosen-time';
import { prefetchSchedule, refreshSchedule } from '@/ui/calendar/schedule';
import { type SlotChoice, SlotPicker } from '@/ui/calendar/slot-picker';
import { Dialog } from '@/ui/dialog';
import { BookingFace } from './booking-face';
import { DetailsDialog } from './details-dialog';
import { type JustBooked, LinkOffer } from './link-offer';
import { useBookingMessages } from './messages';

const close = (): void => bookingStore.set({ open: false });

export function BookingDialog(): ReactNode {
  const t = useBookingMessages();
  const common = useCommonMessages();
  const client = useQueryClient();
  const { open = false, service, sender, onBooked } = useStore(bookingStore) ?? {};
  const [choice, setChoice] = useState<SlotChoice>({});
  const [confirmed, setConfirmed] = useState<string | null>(null);
  const [booked, setBooked] = useState<JustBooked | null>(null);
  const formId = useId();

  useEffect(() => prefetchSchedule(client), [client]);

  useEffect(() => {
    if (open) trackStep('appointment', choice.startsAt ? 'chosen' : 'opened');
  }, [open, choice.startsAt]);

  function confirm(event: FormEvent): void {
    event.preventDefault();
    if (choice.startsAt) setConfirmed(choice.startsAt);
    else toast({ variant: 'destructive', title: common.error, description: t.nothingChosen });
  }

  function startOver(from: SlotChoice): void {
    setChoice(from);
    setConfirmed(null);
    refreshSchedule(client);
  }

  return (
    <>
      <Dialog
        open={open}
        onOpenChange={close}
        title={t.title}
        description={t.lead}
        variant="wide"
        footer={
          <>
            <div role="status" className="min-w-0 flex-1">
              {choice.startsAt && <ChosenTime startsAt={choice.startsAt} />}
            </div>
            <Button type="submit" form={formId} aria-haspopup="dialog">
              {t.confirm}
            </Button>
          </>
        }
      >
        <BookingFace />
        <form id={formId} onSubmit={confirm}>
          <SlotPicker value={choice} onChange={setChoice} />
        </form>
      </Dialog>
      <DetailsDialog
        startsAt={confirmed}
        service={service}
        sender={sender}
        onBack={() => setConfirmed(null)}
        onSlotRefused={() => startOver({ date: choice.date })}
        onBooked={(manageUrl) => {
          if (confirmed) setBooked({ startsAt: confirmed, manageUrl });
          startOver({});
          close();
          onBooked?.();
        }}
      />
      {/* Hidden rather than removed, as it takes the focus when it mounts. */}
      {booked && (
        <div key={booked.manageUrl} hidden={open}>
          <LinkOffer {...booked} onClose={() => setBooked(null)} />
        </div>
      )}
    </>
  );
}
