import { randomUUID } from 'node:crypto';
import { addDays } from '@shared/rules/days';
import { romeDay } from '@shared/rules/rome-time';
import { appointments, people } from '@shared/schema';
import { and, desc, eq, lt, sql } from 'drizzle-orm';
import type { Tx } from '../../platform/database';
import type { Stage } from './requests';

const NOTES = [
  'Decide il titolare, ma vuole sentire il consulente informatico. Richiamare dopo il loro incontro.',
  'Il contratto con l’attuale fornitore scade fra due mesi. Conta più l’assistenza del prezzo.',
  'Due sedi e un magazzino. Un cliente estero chiede garanzie scritte entro il trimestre.',
  'Budget da approvare al prossimo consiglio. Preferisce essere chiamato la mattina presto.',
  'Hanno avuto un tentativo di frode via email in primavera: partire da lì.',
];

/** In days from today, for the latest calls first. Null leaves the next step to be decided. */
const FOLLOW_UPS = [null, 4, null, 7, 0, 12, 9, 15, -1, 21, 18, 30, 25, 14, 35, 28];

/** Notes on the latest calls held, and a day to call most of those people again. */
export async function addNotes(tx: Tx, { dice, now }: Stage): Promise<void> {
  const calls = await tx
    .select()
    .from(appointments)
    .where(and(eq(appointments.status, 'completed'), lt(appointments.endsAt, now)))
    .orderBy(desc(appointments.appointmentDate))
    .limit(FOLLOW_UPS.length);
  for (const [index, { personId, endsAt }] of calls.entries()) {
    const days = FOLLOW_UPS[index] ?? null;
    const notes = [{ id: randomUUID(), text: dice.oneOf(NOTES), writtenAt: endsAt.toISOString() }];
    const followUpDate = days === null ? null : addDays(romeDay(now), days);
    if (personId) await tx.update(people).set({ notes, followUpDate }).where(eq(people.id, personId));
  }
}

/** Requests, offers and notes are not added in order of time, so the last to touch a person need not be the latest. */
export async function settleActivity(tx: Tx): Promise<void> {
  await tx.execute(sql`
    update people set last_activity_at = latest from (
      select person_id, max(at) as latest from (
        select person_id, updated_at from contact_requests
        union all select person_id, updated_at from soc_quotes
        union all select person_id, updated_at from appointments
        union all select person_id, updated_at from offers
        union all select id, (notes->-1->>'writtenAt')::timestamptz from people
      ) as activity (person_id, at) group by person_id
    ) as person where id = person_id`);
}
