import { isDeepStrictEqual } from 'node:util';
import type { Language } from '@shared/rules/language';
import { type Changes, type Dictionary, shownTexts } from '@shared/rules/texts';
import { fillPlaceholders } from '@shared/rules/texts-placeholders';
import { type Edition, type LegalTexts, legalVersions, type Settings } from '@shared/schema';
import { and, desc, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Queryable, Tx } from '../../platform/database';
import { found } from '../../platform/errors';
import { definitionOf, lockStored, PAGES } from './store';

/** What a page's words are made of. */
type State = { changes: Changes; settings: Settings };

export function wordsOf(page: string, { changes, settings }: State, language: Language): Dictionary {
  return shownTexts(definitionOf(page), changes, language, (text) => fillPlaceholders(text, settings, language));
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
  const since = Math.max(Date.parse(legalSince), rows[0]?.until.getTime() ?? 0);
  return {
    since: new Date(since).toISOString(),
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
