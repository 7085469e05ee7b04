import { isDeepStrictEqual } from 'node:util';
import type { Language } from '@shared/rules/language';
import { type Changes, type Dictionary, shownTexts } from '@shared/rules/texts';
import { fillPlaceholders } from '@shared/rules/texts-placeholders';
import { type Edition, type LegalTexts, legalDefaults, legalVersions, type Settings } from '@shared/schema';
import { and, desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import { type Queryable, type Tx, transaction } from '../../platform/database';
import { found } from '../../platform/errors';
import type { Job } from '../../platform/jobs/job';
import { readSettings } from '../../platform/settings';
import { definitionOf, lockStored, PAGES } from './store';

/** What a page's words are made of. */
type State = { changes: Changes; settings: Settings /** Those of another release. */; defaults?: LegalTexts };

export function wordsOf(page: string, { changes, settings, defaults }: State, language: Language): Dictionary {
  const definition = { ...definitionOf(page), ...(defaults && { defaults }) };
  return shownTexts(definition, changes, language, (text) => fillPlaceholders(text, settings, language));
}

/** Null for a page that isn't a legal one. */
export async function readEdition(db: Queryable, page: string): Promise<Edition | null> {
  const { legalSince } = definitionOf(page);
  if (!legalSince) return null;
  const rows = await db
    .select({ number: legalVersions.number, since: legalVersions.since, until: legalVersions.until })
    .from(legalVersions)
    .where(eq(legalVersions.page, page))
    .orderBy(desc(legalVersions.number));
  const [first] = await db
    .select({ since: legalDefaults.firstSince })
    .from(legalDefaults)
    .where(eq(legalDefaults.page, page));
  const since = rows[0]?.until ?? first?.since ?? new Date(legalSince);
  return {
    since: since.toISOString(),
    earlier: rows.map(({ number, since, until }) => ({
      number,
      since: since.toISOString(),
      until: until.toISOString(),
    })),
  };
}

/** Keeps a legal page's outgoing words, if they differ from the new ones. That also dates the page. */
export async function keepOutgoing(tx: Tx, page: string, before: State, after: State, now: Date): Promise<void> {
  const edition = await readEdition(tx, page);
  const both = (state: State): LegalTexts => ({ it: wordsOf(page, state, 'it'), en: wordsOf(page, state, 'en') });
  if (!edition || isDeepStrictEqual(both(before), both(after))) return;
  const number = edition.earlier.length + 1;
  await tx
    .insert(legalVersions)
    .values({ page, number, texts: both(before), since: new Date(edition.since), until: now });
}

/** A new retention period changes what a legal page promises, just as an edit would. */
export async function followRetention(tx: Tx, before: Settings, after: Settings, now: Date): Promise<void> {
  for (const [page, { legalSince }] of PAGES) {
    if (!legalSince) continue;
    const changes = (await lockStored(tx, page)).published;
    await keepOutgoing(tx, page, { changes, settings: before }, { changes, settings: after }, now);
  }
}

/** So does a release that rewrites a passage which the owner has left as it was. */
export const followRelease: Job = {
  name: 'texts.follow-release',
  atStart: true,
  async run({ db, clock }) {
    for (const [page, { legalSince, defaults }] of PAGES) {
      if (!legalSince) continue;
      await transaction(db, async (tx) => {
        const changes = (await lockStored(tx, page)).published;
        const [last] = await tx.select().from(legalDefaults).where(eq(legalDefaults.page, page));
        if (isDeepStrictEqual(last?.defaults, defaults)) return;
        const current = { changes, settings: await readSettings(tx) };
        if (last) await keepOutgoing(tx, page, { ...current, defaults: last.defaults }, current, clock.now());
        await tx
          .insert(legalDefaults)
          .values({ page, defaults, firstSince: new Date(legalSince) })
          .onConflictDoUpdate({ target: legalDefaults.page, set: { defaults } });
      });
    }
  },
};

export async function readLegalVersion(
  { db }: Context,
  page: string,
  number: string,
  language: Language,
): Promise<{ since: Date; until: Date; texts: Dictionary }> {
  const wanted = /^\d{1,6}$/.test(number) ? Number(number) : 0;
  const { since, until, texts } = found(
    await db
      .select()
      .from(legalVersions)
      .where(and(eq(legalVersions.page, page), eq(legalVersions.number, wanted))),
  );
  return { since, until, texts: texts[language] };
}
