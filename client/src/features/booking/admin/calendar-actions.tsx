import { type ReactNode, Suspense, useState } from 'react';
import { WeekSwitch } from '@/ui/admin/calendar/week-switch';
import { Button } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { useBookingAdminMessages } from './messages';
import { PhoneBookingDialog } from './phone-booking';

/** Switches between list and week, and enters a booking. */
export function CalendarActions(): ReactNode {
  const t = useBookingAdminMessages();
  const [isOpen, setOpen] = useState<boolean>();
  return (
    <>
      <WeekSwitch />
      <Button size="sm" className="min-h-11!" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="plus" />
        {t.phone.title}
      </Button>
      <Suspense>{isOpen !== undefined && <PhoneBookingDialog open={isOpen} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
