import { createHash, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BookingDayView, Json } from '@shared/schema';
import { FORMS, fixture, newAddress, sendApplication, sendBooking } from '../../tests/support/requests';
import { timed } from './measures';
import type { Stage } from './stage';

export type Accepted = { id: string; email: string; cvHash: string | null };
/** Status 0 stands for no answer. */
export type Attempt = { status: number; startedAt: number; ms: number };
export type Stream = { accepted: Accepted[]; attempts: Attempt[]; stop(): Promise<void> };

const VISITORS = 6;
const PAUSE_MS = 100;
const ANSWER_TIMEOUT_MS = 20_000;

export const hashOf = (content: Buffer): string => createHash('sha256').update(content).digest('hex');

/** A PDF of this size that differs from every other. */
export function cvOf(email: string, bytes: number): Buffer {
  return Buffer.concat([fixture('cv.pdf'), Buffer.from(`%${email}`)], bytes);
}

/** The latest come last: taken from that end, none is near enough for a reminder. */
export async function freeSlots({ visitor }: Stage): Promise<string[]> {
  const days: Json<BookingDayView>[] = (await visitor().get('/api/appointments/days').expect(200)).body;
  return days.flatMap(({ slots }) => slots.map(({ startsAt }) => startsAt));
}

/** Visitors who send the four forms in turn. Each tries again, with the same `Idempotency-Key`, until it is stored. */
export async function streamSubmissions(stage: Stage): Promise<Stream> {
  const slots = await freeSlots(stage);
  const accepted: Accepted[] = [];
  const attempts: Attempt[] = [];
  let sent = 0;
  let isStopping = false;

  async function submit({ send }: (typeof FORMS)[number], email: string): Promise<void> {
    const fields = send === sendBooking ? { email, appointmentDate: slots.pop() } : { email };
    const cv = send === sendApplication ? cvOf(email, 200_000) : undefined;
    const [key, address] = [randomUUID(), newAddress()];
    for (;;) {
      const startedAt = performance.now();
      const request = send(stage.visitor(address), fields, { content: cv }).set('Idempotency-Key', key);
      const { result, ms } = await timed(request.timeout(ANSWER_TIMEOUT_MS).catch(() => null));
      const status = result?.status ?? 0;
      attempts.push({ status, startedAt, ms });
      if (status === 201) accepted.push({ id: result?.body.id, email, cvHash: cv ? hashOf(cv) : null });
      await sleep(PAUSE_MS);
      if (status !== 0 && status !== 503) return;
    }
  }

  async function visit(): Promise<void> {
    while (!isStopping) {
      const form = FORMS[sent++ % FORMS.length];
      if (form && (form.send !== sendBooking || slots.length > 0)) await submit(form, `visitor${sent}@example.com`);
    }
  }

  const visiting = Promise.all(Array.from({ length: VISITORS }, visit));
  return {
    accepted,
    attempts,
    async stop() {
      isStopping = true;
      await visiting;
    },
  };
}
