import { cvFiles, cvTexts } from '@shared/schema';
import { ne } from 'drizzle-orm';
import type { Queryable } from '../../platform/database';
import { type Finding, fine, warning } from './finding';

export async function checkCvs(db: Queryable): Promise<Finding[]> {
  const stored = await db.$count(cvFiles);
  if (stored === 0) return [];
  const unread = stored - (await db.$count(cvTexts));
  if (unread > 0) {
    const mend = 'Keep the server running: it reads them in the background. If the number stays, see its log.';
    return [warning(`CVs not yet read, which a search misses: ${unread} of ${stored}.`, mend)];
  }
  const textless = await db.$count(cvTexts, ne(cvTexts.state, 'ready'));
  return [fine(`Every CV has been read. Scanned, protected or damaged, so not searchable: ${textless} of ${stored}.`)];
}
