import { SERVICE_NAMES } from '@shared/rules/services';
import type { CalendarPart, Settings } from '@shared/schema';
import { notifyOwner, OWNER_LANGUAGE } from '../../../intake/notices';
import type { Context } from '../../../platform/context';
import type { Tx } from '../../../platform/database';
import type { Detail } from '../../../platform/mail/blocks';
import type { NewMail } from '../../../platform/mail/outbox';
import { type Booking, venueOf } from '../call';
import { invitation } from './invitation';
import { isCalledOff, type News, type Story } from './news';
import { timeInWords, WORDS } from './words';

const t = WORDS[OWNER_LANGUAGE];

const TITLES: Record<News, string> = {
  confirmed: 'Nuovo appuntamento',
  restated: 'Appuntamento confermato',
  moved: 'Appuntamento spostato',
  link_changed: 'Collegamento aggiornato',
  cancelled: 'Appuntamento annullato',
  postponed: 'Appuntamento da riprogrammare',
};

function howFor(booking: Booking, settings: Settings): Detail & { value: string } {
  const { meetingLink, phone } = venueOf(booking, settings);
  if (meetingLink) return { label: t.how, value: meetingLink, url: meetingLink };
  const value = phone
    ? `Chiama tu il cliente al ${phone}`
    : 'Il cliente aspetta un link: aggiungilo dall’area riservata';
  return { label: t.how, value };
}

function rowsOf({ news, booking, settings, previously }: Omit<Story, 'by'>): Detail[] {
  const time = timeInWords(booking.appointmentDate, OWNER_LANGUAGE);
  const topic = { label: t.topic, value: SERVICE_NAMES[booking.serviceType][OWNER_LANGUAGE] };
  const before = { label: t.previously, value: previously && timeInWords(previously, OWNER_LANGUAGE) };
  if (isCalledOff(news)) return [{ label: t.wasFor, value: time }, before, topic];
  return [{ label: t.when, value: time }, before, howFor(booking, settings), topic];
}

export function ownerInvitation(
  ctx: Context,
  { booking, settings }: Story,
  method: CalendarPart['method'],
): CalendarPart {
  const { firstName, lastName, company, email, phone, notes } = booking;
  const facts = [SERVICE_NAMES[booking.serviceType][OWNER_LANGUAGE], email, phone, notes && `\n${notes}`];
  return invitation(ctx, booking, settings, method, {
    attendee: ctx.config.adminEmail,
    summary: t.event(`${firstName} ${lastName}${company ? ` (${company})` : ''}`),
    location: howFor(booking, settings).value,
    // Google Calendar reads a description as HTML, so a visitor's markup must not look like any.
    description: facts.filter(Boolean).join('\n').replaceAll('<', '‹').replaceAll('>', '›'),
  });
}

/** The owner hears of their own changes too, since the invitation is what updates their calendar. */
export function writeToOwner(
  tx: Tx,
  ctx: Context,
  story: Story,
  mail: Pick<NewMail, 'expiresAt' | 'calendar'>,
): Promise<void> {
  const { news, booking, by, hasNewVenue } = story;
  const title = by === 'customer' && news !== 'confirmed' ? `${TITLES[news]} dal cliente` : TITLES[news];
  return notifyOwner(tx, ctx, 'appointment', booking, {
    ...(news !== 'confirmed' && { kind: 'booking_change_notice' }),
    title: hasNewVenue ? `${title}, con un nuovo collegamento` : title,
    rows: rowsOf(story),
    message: booking.notes,
    ...mail,
  });
}

/** The customer has been promised a link, and there is no number to call instead. */
export function askOwnerForLink(tx: Tx, ctx: Context, booking: Booking, settings: Settings): Promise<void> {
  return notifyOwner(tx, ctx, 'appointment', booking, {
    kind: 'booking_link_missing',
    title: 'Manca il link per l’appuntamento',
    rows: rowsOf({ news: 'confirmed', booking, settings }),
    expiresAt: booking.appointmentDate,
  });
}
