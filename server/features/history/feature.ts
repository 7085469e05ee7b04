import { history } from '@shared/schema';
import { desc, eq } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { readInBatches } from '../../platform/batches';
import { isAmong } from '../../platform/bulk';
import { historyListeners } from './listeners';

const WITH_RECORD = 'Goes with its record. A won offer keeps its own, which shows when it was accepted.';

export const historyFeature = {
  tables: [
    {
      table: history,
      merge: (tx, from, to) => tx.update(history).set({ subjectId: to }).where(eq(history.subjectId, from)),
      copy: {
        section: 'history',
        read: ({ tx, subject, signal }) =>
          readInBatches(subject.records, signal, (ids) =>
            tx.select().from(history).where(isAmong(history.subjectId, ids)).orderBy(history.id),
          ),
      },
      erase: WITH_RECORD,
      expire: WITH_RECORD,
    },
  ],
  on: historyListeners,
  person: {
    readAbout: async ({ db }, ids) => ({
      history: await db.select().from(history).where(isAmong(history.subjectId, ids)).orderBy(desc(history.createdAt)),
    }),
  },
} satisfies Feature;
