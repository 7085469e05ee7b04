import { history } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { readInBatches } from '../../platform/batches';
import { isAmong } from '../../platform/bulk';
import { historyListeners } from './listeners';
import { mergedIntoRoute } from './merged-people';
import { readHistory, withoutMembers } from './reading';
import { historyRoutes } from './routes';

const WITH_RECORD = 'Goes with its record. A won offer keeps its own, which shows when it was accepted.';

export const historyFeature = {
  tables: [
    {
      table: history,
      merge: (tx, from, to) => tx.update(history).set({ subjectId: to }).where(eq(history.subjectId, from)),
      copy: {
        section: 'history',
        read: ({ tx, subject, signal }) =>
          readInBatches(subject.records, signal, async (ids) => {
            const rows = await tx.select().from(history).where(isAmong(history.subjectId, ids)).orderBy(history.id);
            return rows.map(withoutMembers);
          }),
      },
      erase: WITH_RECORD,
      expire: WITH_RECORD,
    },
  ],
  routes: [...historyRoutes, mergedIntoRoute],
  on: historyListeners,
  person: {
    readAbout: async ({ db }, ids) => ({ history: await readHistory(db, ids) }),
  },
} satisfies Feature;
