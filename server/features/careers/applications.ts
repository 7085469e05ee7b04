import {
  type Application,
  type ApplicationForm,
  type ApplicationReceipt,
  cvFiles,
  jobApplications,
  jobPositions,
} from '@shared/schema';
import { and, desc, eq, not, or } from 'drizzle-orm';
import type { Download } from '../../http/responses';
import { receive } from '../../intake/receive';
import type { Caller, Upload } from '../../platform/caller';
import type { Context } from '../../platform/context';
import type { Queryable } from '../../platform/database';
import { only, type Tx, transaction } from '../../platform/database';
import { found } from '../../platform/errors';
import { emit } from '../../platform/events';
import { matchesSearch } from '../../platform/search';
import { matchesCv, withCvSearch } from './cv-text/search';
import { queueCvReading } from './cv-text/texts';
import { cvContentType } from './cv-type';
import { isOpen } from './positions';

/** A position that was closed or deleted while the candidate typed is no reason to lose their application. */
async function appliedFor(
  tx: Tx,
  { jobPositionId, position }: ApplicationForm,
  now: Date,
): Promise<Pick<Application, 'jobPositionId' | 'position' | 'positionClosed'>> {
  if (!jobPositionId) return { jobPositionId, position, positionClosed: false };
  const [advert] = await tx
    .select({ id: jobPositions.id, title: jobPositions.title, isOpen: isOpen(now) })
    .from(jobPositions)
    .where(eq(jobPositions.id, jobPositionId))
    .for('key share');
  return { jobPositionId: advert?.id ?? null, position: advert?.title ?? position, positionClosed: !advert?.isOpen };
}

export async function submitApplication(
  ctx: Context,
  caller: Caller,
  form: ApplicationForm,
  cv: Upload,
): Promise<ApplicationReceipt> {
  const contentType = await cvContentType(cv);
  return receive(ctx, caller, {
    kind: 'application',
    sender: form,
    fileBytes: cv.content.length,
    async store(tx, received) {
      const values = {
        ...form,
        ...received,
        ...(await appliedFor(tx, form, received.createdAt)),
        cvFileName: cv.name,
        cvFileSize: cv.content.length,
      };
      const application = only(await tx.insert(jobApplications).values(values).returning());
      await tx.insert(cvFiles).values({ applicationId: application.id, contentType, content: cv.content });
      await queueCvReading(tx);
      return application;
    },
    respond: ({ id, positionClosed }) => ({ id, positionClosed }),
  });
}

declare module '../../platform/events' {
  interface Events {
    'cv.downloaded': { applicationId: string };
  }
}

export async function readCv(
  ctx: Context,
  id: string,
  event: 'cv.downloaded' | 'cv.viewed' = 'cv.downloaded',
): Promise<Download> {
  const file = found(
    await ctx.db
      .select({ name: jobApplications.cvFileName, contentType: cvFiles.contentType, content: cvFiles.content })
      .from(cvFiles)
      .innerJoin(jobApplications, eq(jobApplications.id, cvFiles.applicationId))
      .where(eq(cvFiles.applicationId, id)),
  );
  await transaction(ctx.db, (tx) => emit(tx, ctx, event, { applicationId: id, at: ctx.clock.now() }));
  return file;
}

export async function findCandidates(
  db: Queryable,
  q: string,
  limit: number,
): Promise<(Application & { message: string | null; cvMatch: string | null })[]> {
  const rows = await db
    .select()
    .from(jobApplications)
    .where(and(not(jobApplications.isSpam), or(matchesSearch(jobApplications.searchText, q), matchesCv(q))))
    .orderBy(desc(jobApplications.createdAt))
    .limit(limit);
  return (await withCvSearch(db, rows, q)).map((row) => ({ ...row, message: row.coverLetter }));
}
