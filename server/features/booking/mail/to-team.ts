import { checkRows } from '@shared/rules/checks';
import type { Language } from '@shared/rules/language';
import { nameWithCompany } from '@shared/rules/names';
import { SERVICE_NAMES } from '@shared/rules/services';
import type { CalendarPart, Settings } from '@shared/schema';
import { invitation, withoutMarkup } from '../../../intake/calendar/invitation';
import { isCalledOff } from '../../../intake/calendar/news';
import { timeInWords } from '../../../intake/calendar/words';
import { type Notice, notifyTeam } from '../../../intake/notices';
import type { Member } from '../../../platform/actor';
import type { Context } from '../../../platform/context';
import type { Tx } from '../../../platform/database';
import type { Detail } from '../../../platform/mail/blocks';
import { type Booking, venueOf } from '../call';
import type { BookingUpdate } from './news';
import { WORDS } from './words';

const NOTICE = {
  it: {
    confirmed: 'Nuovo appuntamento',
    restated: 'Appuntamento confermato',
    moved: 'Appuntamento spostato',
    link_changed: 'Collegamento aggiornato',
    cancelled: 'Appuntamento annullato',
    postponed: 'Appuntamento da riprogrammare',
    byCustomer: 'dal cliente',
    newVenue: 'con un nuovo collegamento',
    call: (phone: string) => `Chiama tu il cliente al ${phone}`,
    addLink: 'Il cliente aspetta un link: aggiungilo dall’area riservata',
    linkMissing: 'Manca il link per l’appuntamento',
  },
  en: {
    confirmed: 'New appointment',
    restated: 'Appointment confirmed',
    moved: 'Appointment moved',
    link_changed: 'Joining details updated',
    cancelled: 'Appointment cancelled',
    postponed: 'Appointment to be rescheduled',
    byCustomer: 'by the customer',
    newVenue: 'with new joining details',
    call: (phone: string) => `Call the customer on ${phone}`,
    addLink: 'The customer is waiting for a link: add it in the admin',
    linkMissing: 'The appointment has no link',
  },
};

function howFor(booking: Booking, settings: Settings, language: Language): Detail & { value: string } {
  const { meetingLink, phone } = venueOf(booking, settings);
  const label = WORDS[language].how;
  if (meetingLink) return { label, value: meetingLink, url: meetingLink };
  return { label, value: phone ? NOTICE[language].call(phone) : NOTICE[language].addLink };
}

function rowsOf({ news, booking, settings, previously }: Omit<BookingUpdate, 'by'>, language: Language): Detail[] {
  const t = WORDS[language];
  const time = timeInWords(booking.appointmentDate, language);
  const topic = { label: t.topic, value: SERVICE_NAMES[booking.serviceType][language] };
  const before = { label: t.previously, value: previously && timeInWords(previously, language) };
  if (isCalledOff(news)) return [{ label: t.wasFor, value: time }, before, topic];
  return [{ label: t.when, value: time }, before, howFor(booking, settings, language), topic];
}

export function memberInvitation(
  ctx: Context,
  { booking, settings }: BookingUpdate,
  method: CalendarPart['method'],
  { email: attendee, language }: Member,
): CalendarPart {
  const { email, phone, notes } = booking;
  const facts = [SERVICE_NAMES[booking.serviceType][language], email, phone, notes && `\n${notes}`];
  return invitation(ctx, { ...booking, startsAt: booking.appointmentDate }, settings, method, {
    attendee,
    summary: WORDS[language].event(nameWithCompany(booking)),
    location: howFor(booking, settings, language).value,
    description: withoutMarkup(facts.filter(Boolean).join('\n')),
  });
}

export function noticeOf(update: BookingUpdate, language: Language): Notice {
  const { news, booking, by, hasNewVenue } = update;
  const t = NOTICE[language];
  const title = by === 'customer' && news !== 'confirmed' ? `${t[news]} ${t.byCustomer}` : t[news];
  return {
    ...(news !== 'confirmed' && { kind: 'booking_change_notice' }),
    title: hasNewVenue ? `${title}, ${t.newVenue}` : title,
    rows: [...rowsOf(update, language), ...(isCalledOff(news) ? [] : checkRows(booking.checks, language))],
    message: booking.notes,
  };
}

/** The customer has been promised a link, and there is no number to call instead. */
export function askTeamForLink(tx: Tx, ctx: Context, booking: Booking, settings: Settings): Promise<void> {
  return notifyTeam(tx, ctx, 'appointment', booking, ({ language }) => ({
    kind: 'booking_link_missing',
    title: NOTICE[language].linkMissing,
    rows: rowsOf({ news: 'confirmed', booking, settings }, language),
    expiresAt: booking.appointmentDate,
  }));
}
