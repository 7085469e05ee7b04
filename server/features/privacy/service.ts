import type { Language } from '@shared/rules/language';
import { type Outcome, SECTIONS } from '@shared/rules/privacy';
import type { Holdings, PrivacyRequest } from '@shared/schema';
import type { Context } from '../../platform/context';
import { takeTurn } from '../../platform/database';
import { readSettings } from '../../platform/settings';
import type { Copy } from './copy/archive';
import { describeHeld } from './copy/describe';
import { logDone, readOpenRequests } from './log';
import { eraseHeld, type Held, readHeld } from './register/register';
import { findSubject, lockSubject } from './subject';

/** Whatever they wrote last, which has their current name and language. */
function latestOf(held: Held): { firstName?: string; lastName?: string; language?: Language } {
  const requests = [...held.contacts, ...held.quotes, ...held.appointments, ...held.applications];
  const rows = requests.length > 0 ? requests : held.offers;
  return rows.toSorted((a, b) => Number(a.createdAt) - Number(b.createdAt)).at(-1) ?? {};
}

function nameOf(held: Held): string | null {
  const { firstName, lastName } = held.profile[0] ?? { ...held.account[0], ...latestOf(held) };
  return [firstName, lastName].filter(Boolean).join(' ') || null;
}

const wonOffers = ({ offers }: Held): number => offers.filter(({ status }) => status === 'won').length;

const upcomingCalls = ({ appointments }: Held, now: Date): number =>
  appointments.filter(({ status, isSpam, endsAt }) => status === 'scheduled' && !isSpam && Number(endsAt) > +now)
    .length;

/** How many records of each section there are, not counting the log itself or those that are `left`. */
function countHeld(held: Held, left?: Held): Outcome['counts'] {
  const counts = SECTIONS.filter((section) => section !== 'privacyRequests').map(
    (section) => [section, held[section].length - (left?.[section].length ?? 0)] as const,
  );
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}

export function lookUp({ db, config, clock }: Context, email: string, language: Language): Promise<Holdings> {
  return db.transaction(async (tx) => {
    const held = await readHeld({ tx, config, subject: await findSubject(tx, { emails: [email] }) });
    return {
      email,
      name: nameOf(held),
      sections: describeHeld(held, language),
      wonOffers: wonOffers(held),
      upcomingCalls: upcomingCalls(held, clock.now()),
      openRequests: await readOpenRequests(tx, email),
    };
  });
}

type Asked = { email: string; language?: Language; fallback: Language };

/** Reads all but the files' contents, and logs the request as answered. */
export function takeCopy({ db, config, clock }: Context, { email, ...asked }: Asked): Promise<Copy> {
  return db.transaction(async (tx) => {
    await takeTurn(tx, `privacy:${email}`);
    const now = clock.now();
    const held = await readHeld({ tx, config, subject: await findSubject(tx, { emails: [email] }) });
    const language = asked.language ?? latestOf(held).language ?? asked.fallback;
    const outcome = { language, counts: countHeld(held), keptOffers: 0, cancelledCalls: 0 };
    await logDone(tx, { email, kind: 'export', outcome }, now);
    const settings = await readSettings(tx);
    return { email, name: nameOf(held), language, held, settings, publicUrl: config.publicUrl, now };
  });
}

/** Erases in one transaction, and answers the log's entry, which is the receipt. Nobody is told. */
export function erase({ db, config, clock }: Context, email: string, fallback: Language): Promise<PrivacyRequest> {
  return db.transaction(async (tx) => {
    await takeTurn(tx, `privacy:${email}`);
    const now = clock.now();
    const scope = { tx, config, subject: await lockSubject(tx, [email]) };
    const held = await readHeld(scope);
    await eraseHeld(scope);
    const left = await readHeld(scope);
    const outcome = {
      language: latestOf(held).language ?? fallback,
      counts: countHeld(held, left),
      keptOffers: wonOffers(left),
      cancelledCalls: upcomingCalls(held, now),
    };
    return logDone(tx, { email, kind: 'erasure', outcome }, now);
  });
}
