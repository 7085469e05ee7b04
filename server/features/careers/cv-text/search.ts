import { searchedWords, type Word, wordQuery } from '@shared/rules/cv-words';
import { type Application, type CvSearch, cvTexts, jobApplications } from '@shared/schema';
import { and, eq, or, type SQL, sql } from 'drizzle-orm';
import { isAmong } from '../../../platform/bulk';
import type { Queryable } from '../../../platform/database';
import { matchesSearch } from '../../../platform/search';
import { passageFinder } from './passage';

const cvHolds = (words: Word[], joiner: '&' | '|' = '&'): SQL =>
  sql`${cvTexts.words} @@ ${words.map((word) => `(${wordQuery(word)})`).join(joiner)}::tsquery`;

const applicationHolds = ({ whole }: Word): SQL | undefined => matchesSearch(jobApplications.searchText, whole);

/** Each word is in the CV or in the application itself, so "pentester OSCP" may span the position and the CV. */
export function matchesCv(q: string): SQL | undefined {
  const words = searchedWords(q);
  if (words.length === 0) return undefined;
  const inCv = sql`${jobApplications.id} in (select ${cvTexts.applicationId} from ${cvTexts} where ${cvHolds(words)})`;
  if (words.length === 1) return inCv;
  const isSpread = and(
    eq(cvTexts.applicationId, jobApplications.id),
    ...words.map((word) => or(applicationHolds(word), cvHolds([word]))),
    cvHolds(words, '|'),
  );
  // The index answers the usual case. A CV is looked at singly only if its application has one of the words.
  return or(inCv, and(or(...words.map(applicationHolds)), sql`exists (select from ${cvTexts} where ${isSpread})`));
}

type Named = Pick<Application, 'id' | 'firstName' | 'lastName' | 'email'>;

/** Adds to each application whether its CV can be searched, and the passage that holds `q`. */
export async function withCvSearch<Row extends Named>(
  db: Queryable,
  rows: Row[],
  q: string | null,
): Promise<(Row & CvSearch)[]> {
  const ids = rows.map(({ id }) => id);
  const cvs = await db
    .select({ id: cvTexts.applicationId, state: cvTexts.state, text: q ? cvTexts.text : sql<string>`''` })
    .from(cvTexts)
    .where(isAmong(cvTexts.applicationId, ids));
  const byId = new Map(cvs.map((cv) => [cv.id, cv]));
  const passageOf = passageFinder(q ?? '');
  return rows.map((row) => {
    const cv = byId.get(row.id);
    const cvMatch = cv ? passageOf(cv.text, `${row.firstName} ${row.lastName} ${row.email}`) : null;
    return { ...row, cvState: cv?.state ?? null, cvMatch };
  });
}
