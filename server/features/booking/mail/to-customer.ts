import { SERVICE_NAMES } from '@shared/rules/services';
import { isCalledOff, type News } from '../../../intake/calendar/news';
import { shortTime, timeInWords, venueInWords } from '../../../intake/calendar/words';
import type { Context } from '../../../platform/context';
import type { Tx } from '../../../platform/database';
import { button, type Detail, details, heading, note, paragraph } from '../../../platform/mail/blocks';
import { type NewMail, queueMail } from '../../../platform/mail/outbox';
import { manageUrl, venueOf } from '../call';
import type { BookingUpdate } from './news';
import { WORDS } from './words';

type Message = Pick<BookingUpdate, 'booking' | 'settings' | 'previously' | 'hasNewVenue'> & { news: News | 'reminder' };

function rowsOf({ news, booking, settings, previously }: Message): Detail[] {
  const { language } = booking;
  const t = WORDS[language];
  const time = timeInWords(booking.appointmentDate, language);
  const venue = venueOf(booking, settings);
  const topic = { label: t.topic, value: SERVICE_NAMES[booking.serviceType][language] };
  const before = { label: t.previously, value: previously && timeInWords(previously, language) };
  if (isCalledOff(news)) return [{ label: t.wasFor, value: time }, before, topic];
  return [
    { label: t.when, value: time },
    before,
    { label: t.length, value: t.minutes },
    { label: t.how, value: venueInWords(venue, language) },
    { label: t.link, value: venue.meetingLink, url: venue.meetingLink ?? undefined },
    topic,
  ];
}

/** Like a receipt, it repeats no name, company or note: anyone can book with anyone's address. */
export async function writeToCustomer(
  tx: Tx,
  ctx: Context,
  message: Message,
  mail: Pick<NewMail, 'expiresAt' | 'calendar'>,
): Promise<void> {
  const { news, booking, previously, hasNewVenue } = message;
  const { language } = booking;
  const t = WORDS[language];
  const { title, text } = t[news];
  // A cancellation is recognised by the time that its reader has in their calendar.
  const time = shortTime((isCalledOff(news) && previously) || booking.appointmentDate, language);
  await queueMail(tx, ctx, {
    kind: `booking_${news}`,
    audience: 'customer',
    to: booking.email,
    language,
    subject: news === 'postponed' ? title : `${title}: ${time}`,
    blocks: [
      heading(title),
      paragraph(hasNewVenue ? `${text} ${t.newVenueToo}` : text),
      details(rowsOf(message)),
      button(isCalledOff(news) ? t[news].action : t.manage, manageUrl(ctx, booking)),
      note(t.keepLink),
    ],
    about: { kind: 'appointment', row: booking },
    ...mail,
  });
}
