import { type CvSearch, cvTexts } from '@shared/schema';
import { isAmong } from '../../../platform/bulk';
import type { Queryable } from '../../../platform/database';

export async function withCvSearch<Row extends { id: string }>(
  db: Queryable,
  rows: Row[],
  _q: string | null,
): Promise<(Row & CvSearch)[]> {
  const ids = rows.map(({ id }) => id);
  const cvs = await db.select().from(cvTexts).where(isAmong(cvTexts.applicationId, ids));
  return rows.map((row) => ({
    ...row,
    cvState: cvs.find((cv) => cv.applicationId === row.id)?.state ?? null,
    cvMatch: null,
  }));
}
