import { SERVICE_NAMES } from '@shared/rules/services';
import type { Context } from '../../../platform/context';
import type { Tx } from '../../../platform/database';
import { button, type Detail, details, heading, note, paragraph } from '../../../platform/mail/blocks';
import { type NewMail, queueMail } from '../../../platform/mail/outbox';
import { manageUrl, venueOf } from '../call';
import { isCalledOff, type News, type Story } from './news';
import { shortTime, timeInWords, venueInWords, WORDS } from './words';

type Message = Pick<Story, 'booking' | 'settings' | 'previously'> & { news: News | 'reminder' };

function rowsOf({ news, booking, settings, previously }: Message): Detail[] {
  const { language } = booking;
  const t = WORDS[language];
  const time = timeInWords(booking.appointmentDate, language);
  const venue = venueOf(booking, settings);
  const topic = { label: t.topic, value: SERVICE_NAMES[booking.serviceType][language] };
  if (isCalledOff(news)) return [{ label: t.wasFor, value: time }, topic];
  return [
    { label: t.when, value: time },
    { label: t.previously, value: previously && timeInWords(previously, language) },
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
  const { news, booking } = message;
  const { language } = booking;
  const t = WORDS[language];
  const { title, text } = t[news];
  await queueMail(tx, ctx, {
    kind: `booking_${news}`,
    to: booking.email,
    language,
    subject: news === 'postponed' ? title : `${title}: ${shortTime(booking.appointmentDate, language)}`,
    blocks: [
      heading(title),
      paragraph(text),
      details(rowsOf(message)),
      button(isCalledOff(news) ? t[news].action : t.manage, manageUrl(ctx, booking)),
      note(t.keepLink),
    ],
    about: { kind: 'appointment', row: booking },
    ...mail,
  });
}
