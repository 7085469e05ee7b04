import { positionName } from '@shared/rules/careers';
import { cvFiles, cvTexts, jobApplications, jobPositions } from '@shared/schema';
import { eq, lt, sql } from 'drizzle-orm';
import { requestTable } from '../../intake/request-table';
import { isAmong } from '../../platform/bulk';
import type { Db } from '../../platform/database';
import { only } from '../../platform/database';
import type { HeldRow, Scope, TableDeclaration } from '../../platform/declarations/tables';
import { idsIn } from '../../platform/declarations/tables';
import { opinionsTable } from './opinions';

const WITH_APPLICATION = 'Goes with its application.';

function listCvs({ tx, subject }: Scope): Promise<HeldRow[]> {
  const { id, cvFileName, createdAt } = jobApplications;
  return tx
    .select({ applicationId: cvFiles.applicationId, fileName: cvFileName, createdAt })
    .from(cvFiles)
    .innerJoin(jobApplications, eq(id, cvFiles.applicationId))
    .where(isAmong(cvFiles.applicationId, idsIn(subject, jobApplications)))
    .orderBy(createdAt, id);
}

async function readFile(db: Db, { applicationId }: HeldRow): Promise<Buffer> {
  return only(
    await db
      .select()
      .from(cvFiles)
      .where(eq(cvFiles.applicationId, String(applicationId))),
  ).content;
}

export const careerTables: TableDeclaration[] = [
  requestTable('application', {
    formats: { position: positionName },
    // A candidate who is expected for an interview keeps their application until it is over.
    isExpired: ({ periods, monthsAgo, daysAgo }) =>
      sql`${lt(jobApplications.createdAt, monthsAgo(periods.applicationMonths))} and not exists (
        select from interviews
        where application_id = job_applications.id and interviews.status = 'scheduled' and ends_at > ${daysAgo(0)})`,
  }),
  {
    table: cvFiles,
    merge: WITH_APPLICATION,
    copy: { section: 'cvs', read: listCvs, file: { folder: { it: 'cv', en: 'cv' }, read: readFile } },
    erase: WITH_APPLICATION,
    expire: WITH_APPLICATION,
  },
  opinionsTable,
  {
    table: cvTexts,
    merge: WITH_APPLICATION,
    copy: 'It is read out of the CV, which is in the copy whole.',
    erase: WITH_APPLICATION,
    expire: WITH_APPLICATION,
  },
  { table: jobPositions, notPersonal: 'Public adverts.' },
];
