import ICAL from 'ical.js';
import type { TestApp } from './app';
import { sendBooking } from './requests';
import type { ReceivedMail } from './smtp';

/** A booking, with what its customer and the admin can do to it. */
export async function booked(app: TestApp, fields = {}) {
  const { id, manageUrl } = (await sendBooking(app.visitor(), fields).expect(201)).body;
  const token = manageUrl.split('/').at(-1);
  const path = `/api/booking/${token}`;
  const asAdmin = async (suffix: string, body: object) =>
    (await (await app.admin()).patch(`/api/admin/appointments/${id}${suffix}`).send(body).expect(200)).body;
  return {
    id,
    manageUrl,
    token,
    path,
    read: async () => (await app.visitor().get(path).expect(200)).body,
    move: (appointmentDate: string) => app.visitor().patch(path).send({ appointmentDate }),
    cancel: () => app.visitor().post(`${path}/cancel`),
    admin: {
      move: (appointmentDate: string) => asAdmin('', { appointmentDate }),
      change: (change: object) => asAdmin('/status', change),
      spam: (isSpam: boolean) => asAdmin('/spam', { isSpam }),
    },
  };
}

/** A calendar's only event, read by another library than the one that wrote it. */
export function readEvent(text: string) {
  const calendar = new ICAL.Component(ICAL.parse(text));
  const [event, ...others] = calendar.getAllSubcomponents('vevent');
  if (!event || others.length > 0) throw new Error('The calendar should hold one event');
  const values = event.getAllProperties().map((property) => [property.name, property.getFirstValue()?.toString()]);
  return { method: calendar.getFirstPropertyValue('method'), ...Object.fromEntries(values) };
}

export function invitationIn({ attachments, raw }: ReceivedMail) {
  const text = attachments.find(({ contentType }) => contentType === 'text/calendar')?.content.toString() ?? '';
  return { ...readEvent(text), text, mimeMethod: /text\/calendar;[^:]*method=(\w+)/.exec(raw)?.[1] };
}
