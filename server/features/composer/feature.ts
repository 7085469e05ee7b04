import { messageDrafts, savedReplies, signatures } from '@shared/schema';
import { eq, sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { isAmong } from '../../platform/bulk';
import { idsIn, type PersonalTable } from '../../platform/declarations/tables';
import { composerRoutes } from './routes';

const { id, cc, subject: subjectLine, text, updatedAt } = messageDrafts;

const draftsTable: PersonalTable = {
  table: messageDrafts,
  find: ({ people, records }) => sql`person_id = any(${people}) or application_id = any(${records})`,
  merge: (tx, from, to) => tx.update(messageDrafts).set({ personId: to }).where(eq(messageDrafts.personId, from)),
  copy: {
    section: 'messageDrafts',
    labels: { cc: { it: 'Cc', en: 'Cc' } },
    read: ({ tx, subject }) =>
      tx
        .select({ id, cc, subject: subjectLine, text, updatedAt })
        .from(messageDrafts)
        .where(isAmong(id, idsIn(subject, messageDrafts)))
        .orderBy(updatedAt, id),
  },
  erase: ({ tx, subject }) => tx.delete(messageDrafts).where(isAmong(id, idsIn(subject, messageDrafts))),
  expire: 'Goes with its person or application.',
};

export const composerFeature = {
  tables: [
    draftsTable,
    { table: savedReplies, notPersonal: 'Texts for anyone, with a placeholder for the name.' },
    { table: signatures, notPersonal: 'How the firm’s own staff sign their mail.' },
  ],
  routes: composerRoutes,
} satisfies Feature;
