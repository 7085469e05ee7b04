import { searchedWords, type Word, wordQuery } from '@shared/rules/cv-words';
import { type Application, type CvSearch, cvTexts, jobApplications } from '@shared/schema';
import { and, or, type SQL, sql } from 'drizzle-orm';
import { isAmong } from '../../../platform/bulk';
import type { Queryable } from '../../../platform/database';
import { matchesSearch } from '../../../platform/search';
import { passageFinder } from './passage';

// The inner select makes the planner use the index even for a common word, instead of unpacking every CV.
const cvHolds = (word: Word): SQL => sql`${jobApplications.id} in (
  select ${cvTexts.applicationId} from ${cvTexts} where ${cvTexts.words} @@ (select ${wordQuery(word)}::tsquery))`;

const applicationHolds = ({ whole }: Word): SQL | undefined => matchesSearch(jobApplications.searchText, whole);

/** Some words are in the CV and the rest in the application, so "pentester OSCP" may span the position and the CV. */
export function matchesCv(q: string): SQL | undefined {
  const words = searchedWords(q);
  return and(...words.map((word) => or(applicationHolds(word), cvHolds(word))), or(...words.map(cvHolds)));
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
