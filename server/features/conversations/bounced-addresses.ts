import {
  addressForm,
  type BouncedAddresses,
  bouncedAddressesView,
  jobApplications,
  messages,
  outbox,
  people,
} from '@shared/schema';
import { eq, type SQL, sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { json, noContent } from '../../http/responses';
import { route } from '../../http/route';
import type { Context } from '../../platform/context';
import { transaction } from '../../platform/database';
import { found } from '../../platform/errors';
import { clearBounces } from '../../platform/mail/changes';

/** A person's or a candidate's addresses and mail. Each side sees only its own bounces, even of the same address. */
type Party = { addresses: string[]; isToThem: SQL; isFromThem: SQL };

async function personWith({ db }: Context, id: string): Promise<Party> {
  const { email, otherEmails } = found(await db.select().from(people).where(eq(people.id, id)));
  return {
    addresses: [email, ...otherEmails],
    isToThem: eq(outbox.personId, id),
    isFromThem: eq(messages.personId, id),
  };
}

async function candidateWith({ db }: Context, id: string): Promise<Party> {
  const { email } = found(
    await db.select({ email: jobApplications.email }).from(jobApplications).where(eq(jobApplications.id, id)),
  );
  const isToThem = sql`${outbox.aboutId} = ${id} and ${outbox.aboutKind} = 'application'`;
  return { addresses: [email], isToThem, isFromThem: eq(messages.applicationId, id) };
}

/** An automatic reply doesn't clear an address: it may be the one that says that they have left. */
async function readBounced({ db }: Context, { addresses, isToThem, isFromThem }: Party): Promise<BouncedAddresses> {
  const { rows } = await db.execute<BouncedAddresses[number]>(sql`
    select distinct on (bounce.address) bounce.address, bounce.reply, bounce.at
    from outbox, jsonb_to_recordset(outbox.bounces) as bounce(address text, reply text, at text, "isCleared" boolean)
    where ${isToThem} and not bounce."isCleared" and bounce.address = any(${sql.param(addresses)}::text[])
      and not exists (select from messages where ${isFromThem} and direction = 'in' and messages.kind <> 'auto_reply'
        and from_address = bounce.address and messages.sent_at > bounce.at::timestamptz)
    order by bounce.address, bounce.at desc`);
  return rows;
}

function clearBounced({ db }: Context, { isToThem }: Party, address: string): Promise<void> {
  return transaction(db, (tx) => clearBounces(tx, isToThem, address));
}

export const bouncesFeature = {
  routes: [
    route({
      method: 'get',
      path: '/api/admin/people/:id/bounces',
      access: 'sales',
      summary: 'List a person’s addresses from which mail comes back',
      response: json(bouncedAddressesView),
      handle: async ({ ctx, params }) => readBounced(ctx, await personWith(ctx, params.id)),
    }),
    route({
      method: 'post',
      path: '/api/admin/people/:id/bounces/clear',
      access: 'sales',
      summary: 'Say that a person’s address works again',
      body: addressForm,
      response: noContent,
      handle: async ({ ctx, params, body }) => clearBounced(ctx, await personWith(ctx, params.id), body.email),
    }),
    route({
      method: 'get',
      path: '/api/admin/job-applications/:id/bounces',
      access: 'hiring',
      summary: 'List a candidate’s address, if mail comes back from it',
      response: json(bouncedAddressesView),
      handle: async ({ ctx, params }) => readBounced(ctx, await candidateWith(ctx, params.id)),
    }),
    route({
      method: 'post',
      path: '/api/admin/job-applications/:id/bounces/clear',
      access: 'hiring',
      summary: 'Say that a candidate’s address works again',
      body: addressForm,
      response: noContent,
      handle: async ({ ctx, params, body }) => clearBounced(ctx, await candidateWith(ctx, params.id), body.email),
    }),
  ],
} satisfies Feature;
