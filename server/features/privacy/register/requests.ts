import type { Section } from '@shared/rules/privacy';
import type { RequestKind } from '@shared/rules/statuses';
import {
  applicationView,
  appointmentView,
  contactView,
  cvFiles,
  history,
  jobApplications,
  offers,
  people,
  quoteView,
  storedAnswers,
} from '@shared/schema';
import { and, eq, notExists } from 'drizzle-orm';
import type * as z from 'zod';
import { deleteEmptyPeople, deleteRequests } from '../../../intake/deletion';
import { REQUEST_TABLES, type RequestTable } from '../../../intake/requests';
import { readInBatches } from '../../../platform/batches';
import { isAmong } from '../../../platform/bulk';
import { forgetFormerAddresses } from '../former-addresses';
import { requestIds } from '../subject';
import type { HeldRow, Personal } from './entry';

/** The admin's view of a request is the copy too: it has the internal notes, and no secret. */
function requestEntry(kind: RequestKind, section: Section, view: z.ZodType<HeldRow>): Personal {
  const table: RequestTable = REQUEST_TABLES[kind];
  return {
    copy: {
      section,
      read: ({ tx, subject, signal }) =>
        readInBatches(subject[kind], signal, async (ids) => {
          const rows = await tx.select().from(table).where(isAmong(table.id, ids));
          return rows.map((row) => view.parse(row));
        }),
    },
    erase: ({ tx, subject }) => deleteRequests(tx, kind, subject[kind]),
    expiry: [kind === 'application' ? 'applications' : 'leads', 'spam'],
  };
}

export const REQUEST_ENTRIES: Record<string, Personal> = {
  contact_requests: requestEntry('contact', 'contacts', contactView),
  soc_quotes: requestEntry('quote', 'quotes', quoteView),
  appointments: requestEntry('appointment', 'appointments', appointmentView),
  job_applications: requestEntry('application', 'applications', applicationView),

  cv_files: {
    copy: {
      section: 'cvs',
      read: ({ tx, subject }) =>
        tx
          .select({
            applicationId: cvFiles.applicationId,
            fileName: jobApplications.cvFileName,
            createdAt: jobApplications.createdAt,
          })
          .from(cvFiles)
          .innerJoin(jobApplications, eq(jobApplications.id, cvFiles.applicationId))
          .where(isAmong(cvFiles.applicationId, subject.application))
          .orderBy(jobApplications.createdAt, jobApplications.id),
    },
    erase: 'Goes with its application.',
    expiry: ['applications', 'spam'],
  },

  people: {
    copy: {
      section: 'profile',
      async read({ tx, subject }) {
        const rows = await tx.select().from(people).where(isAmong(people.id, subject.people));
        return rows.map(({ searchText: _, notes, ...person }) => ({ ...person, internalNotes: notes }));
      },
    },
    async erase({ tx, subject }) {
      await deleteEmptyPeople(tx, subject.people);
      await forgetFormerAddresses(tx, subject.emails);
    },
    expiry: ['leads'],
  },

  history: {
    copy: {
      section: 'history',
      read: ({ tx, subject, signal }) =>
        readInBatches([...subject.people, ...requestIds(subject), ...subject.offers], signal, (ids) =>
          tx.select().from(history).where(isAmong(history.subjectId, ids)).orderBy(history.id),
        ),
    },
    // That of a request or a person goes with them. A won offer keeps its own, which shows when it was accepted.
    erase({ tx, subject }) {
      const itsOffer = tx.select().from(offers).where(eq(offers.id, history.subjectId));
      return tx.delete(history).where(and(isAmong(history.subjectId, subject.offers), notExists(itsOffer)));
    },
    expiry: ['leads', 'applications', 'spam', 'offers'],
  },

  stored_answers: {
    copy: 'Repeats, for a retry, what another table holds.',
    erase: ({ tx, subject }) =>
      tx.delete(storedAnswers).where(isAmong(storedAnswers.subjectId, [...subject.people, ...subject.offers])),
    expiry: 'Swept after a day.',
  },
};
