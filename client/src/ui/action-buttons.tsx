import type { Service } from '@shared/rules/services';
import { type ReactNode, use } from 'react';
import { type BookingPreset, bookingStore, prepareBooking } from '@/lib/booking';
import { useGoToContact } from '@/lib/contact';
import { onIntent, PreloadContext } from '@/lib/intent';
import { useCommonMessages } from '@/lib/messages';
import { Button, type ButtonProps } from './button';

type Props = Omit<ButtonProps, 'onClick'> & { service?: Service };

/** Opens the booking dialog. */
export function BookingButton({ service, sender, onBooked, children, ...props }: Props & BookingPreset): ReactNode {
  const t = useCommonMessages();
  return (
    <Button
      aria-haspopup="dialog"
      {...onIntent(prepareBooking)}
      onClick={() => bookingStore.set({ open: true, service, sender, onBooked })}
      {...props}
    >
      {children ?? t.book}
    </Button>
  );
}

/** Leads to the contact form, with the service and an opening message filled in if given. */
export function ContactButton({ service, message, ...props }: Props & { message?: string }): ReactNode {
  const goToContact = useGoToContact();
  const preload = use(PreloadContext);
  return (
    <Button {...onIntent(() => preload('/'))} onClick={() => goToContact(service && { service, message })} {...props} />
  );
}
