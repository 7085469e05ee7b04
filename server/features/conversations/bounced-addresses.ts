import { type BouncedAddresses, jobApplications, messages, outbox, people } from '@shared/schema';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { transaction } from '../../platform/database';
import { found } from '../../platform/errors';
import { clearBounces, clearedOf, hasBounceFrom } from '../../platform/mail/changes';

/** A person's or a candidate's addresses and mail. Each side sees only its own bounces, even of the same address. */
type Addressee = { addresses: string[]; isToThem: SQL; isWithThem: SQL };

export async function personAddressee({ db }: Context, id: string): Promise<Addressee> {
  const { email, otherEmails } = found(await db.select().from(people).where(eq(people.id, id)));
  return {
    addresses: [email, ...otherEmails],
    isToThem: eq(outbox.personId, id),
    isWithThem: eq(messages.personId, id),
  };
}

export async function candidateAddressee({ db }: Context, id: string): Promise<Addressee> {
  const { email } = found(
    await db.select({ email: jobApplications.email }).from(jobApplications).where(eq(jobApplications.id, id)),
  );
  const isToThem = sql`${outbox.aboutId} = ${id} and ${outbox.aboutKind} = 'application'`;
  return { addresses: [email], isToThem, isWithThem: eq(messages.applicationId, id) };
}

/** An automatic reply doesn't clear an address: it may be the one that says that they have left. */
export async function readBounced(
  { db }: Context,
  { addresses, isToThem, isWithThem }: Addressee,
): Promise<BouncedAddresses> {
  const { rows } = await db.execute<BouncedAddresses[number]>(sql`
    select distinct on (bounce.address) bounce.address, bounce.reply, bounce.at
    from (select bounces from outbox where ${isToThem} union all select bounces from messages where ${isWithThem}) as sent,
      jsonb_to_recordset(sent.bounces) as bounce(address text, reply text, at text, "isCleared" boolean)
    where not bounce."isCleared" and bounce.address = any(${sql.param(addresses)}::text[])
      and not exists (select from messages where ${isWithThem} and direction = 'in' and messages.kind <> 'auto_reply'
        and from_address = bounce.address and messages.sent_at > bounce.at::timestamptz)
    order by bounce.address, bounce.at desc`);
  return rows;
}

export function clearBounced({ db }: Context, { isToThem, isWithThem }: Addressee, address: string): Promise<void> {
  return transaction(db, async (tx) => {
    await clearBounces(tx, isToThem, address);
    await tx
      .update(messages)
      .set({ bounces: clearedOf(messages.bounces, address) })
      .where(and(isWithThem, hasBounceFrom(messages.bounces, address)));
  });
}
