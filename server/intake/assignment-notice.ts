import { DAY_MS } from '@shared/rules/days';
import { formatNumber } from '@shared/rules/numbers';
import { REQUESTS, type RequestKind, requestHref } from '@shared/rules/requests';
import type { RequestDefinition } from '@shared/rules/requests/definition';
import { outbox } from '@shared/schema';
import { and, eq, sql } from 'drizzle-orm';
import { type Member, memberOf } from '../platform/actor';
import { isAmong } from '../platform/bulk';
import type { Context } from '../platform/context';
import { only, type Tx } from '../platform/database';
import { button, heading, paragraph } from '../platform/mail/blocks';
import { type About, dropMail } from '../platform/mail/outbox';
import { mailMembers } from '../platform/mail/staff';
import type { Name } from './events';
import { hasRecord } from './prospects';
import { readRequest } from './requests';

/** A lead or an application. */
export type Work = Name & { kind: RequestKind | 'person'; id: string; area: RequestDefinition['area'] };

const KIND = 'assignment';
const NOTICE_LASTS_MS = 7 * DAY_MS;

const WORDS = {
  it: {
    sales: {
      one: 'Lead assegnato a te',
      many: (count: string) => `${count} lead assegnati a te`,
      text: 'Le richieste, le chiamate, le offerte e i ricontatti di un tuo lead sono tuoi, anche quelli futuri.',
    },
    hiring: {
      one: 'Candidatura assegnata a te',
      many: (count: string) => `${count} candidature assegnate a te`,
      text: 'Le tue candidature in attesa compaiono in «Da fare».',
    },
    by: (name: string) => `Assegnazione di ${name}.`,
    open: 'Apri la scheda',
    openList: 'Apri l’elenco',
  },
  en: {
    sales: {
      one: 'Lead assigned to you',
      many: (count: string) => `${count} leads assigned to you`,
      text: 'Your leads’ requests, calls, offers and follow-ups are yours, later ones too.',
    },
    hiring: {
      one: 'Application assigned to you',
      many: (count: string) => `${count} applications assigned to you`,
      text: 'Your waiting applications show in your to-do list.',
    },
    by: (name: string) => `Assigned by ${name}.`,
    open: 'Open it',
    openList: 'Open the list',
  },
};

async function aboutWork(tx: Tx, ctx: Context, { kind, id }: Work): Promise<About> {
  if (kind !== 'person') return { kind, row: await readRequest(tx, kind, id) };
  const isDemo = hasRecord(ctx, sql`${id}::uuid`, () => sql`is_demo`);
  const { rows } = await tx.execute<{ isDemo: boolean }>(sql`select ${isDemo} as "isDemo"`);
  return { kind, row: { id, personId: id, isSpam: false, ...only(rows) } };
}

/** A notice that is still waiting when its work goes to someone else would no longer be true. */
export async function dropUnsentNotices(tx: Tx, workIds: string[], now: Date): Promise<void> {
  await dropMail(tx, and(eq(outbox.kind, KIND), isAmong(outbox.aboutId, workIds)), 'superseded', now);
}

/** Tells a member what they were given. A notice of several names nobody, so no erasure has to look for it. */
export async function notifyAssignee(
  tx: Tx,
  ctx: Context,
  assignee: Member,
  work: Work[],
  origin: Work['kind'],
): Promise<void> {
  const [first] = work;
  if (!first) return;
  const { kind, id, area, firstName, lastName } = first;
  const words = WORDS[assignee.language];
  const isList = work.length > 1 && origin !== 'person';
  const title = isList
    ? words[area].many(formatNumber(work.length, assignee.language))
    : `${words[area].one}: ${firstName} ${lastName}`;
  const page = kind === 'person' ? `/admin/people/${id}` : requestHref(kind, id);
  const href = isList ? `${REQUESTS[origin].screen}?assignee=mine` : page;
  const author = memberOf(ctx.actor);
  const about = isList ? null : await aboutWork(tx, ctx, first);
  await mailMembers(tx, ctx, [assignee], area, () => ({
    kind: KIND,
    subject: title,
    blocks: [
      heading(title),
      // Until they give a name it is their address, which must stay out of a copy of the customer's data.
      ...(author && author.name !== author.email ? [paragraph(words.by(author.name))] : []),
      paragraph(words[area].text),
      button(isList ? words.openList : words.open, ctx.config.publicUrl + href),
    ],
    about,
    expiresAt: new Date(ctx.clock.now().getTime() + NOTICE_LASTS_MS),
  }));
}
