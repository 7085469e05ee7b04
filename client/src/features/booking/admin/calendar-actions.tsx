import { type ReactNode, Suspense, useState } from 'react';
import { useSearchParams } from 'wouter';
import { useListParams } from '@/lib/admin/use-list-params';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { useBookingAdminMessages } from './messages';
import { PhoneBookingDialog } from './phone-booking';

/** `?week=` holds any day of the week on show, or `current`. Without it the tab shows the list. */
export function useWeekParam(): string | null {
  return useSearchParams()[0].get('week');
}

// List and week each have a switch of their own, so the focus is handed from the one that goes to the one that comes.
let isSwitching = false;

function takeFocus(button: HTMLButtonElement | null): void {
  if (!button || !isSwitching) return;
  isSwitching = false;
  button.focus();
}

/** Switches between list and week, and enters a booking. */
export function CalendarActions(): ReactNode {
  const t = useBookingAdminMessages();
  const params = useListParams();
  const isWeek = useWeekParam() !== null;
  const [isOpen, setOpen] = useState<boolean>();
  return (
    <>
      <Button
        variant="secondary"
        size="sm"
        className="min-h-11!"
        ref={takeFocus}
        onClick={() => {
          isSwitching = true;
          params.set({ week: isWeek ? '' : 'current' });
        }}
      >
        {isWeek ? t.week.list : t.week.name}
      </Button>
      <Button size="sm" className="min-h-11!" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="plus" />
        {t.phone.title}
      </Button>
      <Suspense>{isOpen !== undefined && <PhoneBookingDialog open={isOpen} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
