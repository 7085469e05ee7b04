import { MIB } from '@shared/rules/limits';
import { type CvText, cvFiles, cvTexts, jobApplications } from '@shared/schema';
import { desc, eq, isNull } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { type Queryable, transaction } from '../../../platform/database';
import { found } from '../../../platform/errors';
import { emit } from '../../../platform/events';
import { isolatedWorker, WorkerUnavailable } from '../../../platform/isolated-worker';
import { enqueue, type Job } from '../../../platform/jobs/job';

const TIMEOUT_MS = 20_000;
const MAX_GROWTH_BYTES = 256 * MIB;
const BATCH = 20;
/** Behind mail and every other job. */
const PRIORITY = 10;
const RETRY_MS = 2000;

type Reading = CvText & { words: string };

const extract = isolatedWorker<Uint8Array, Reading>(
  'server/features/careers/cv-text/cv-text.worker.ts',
  MAX_GROWTH_BYTES,
);

/** A file that overruns or crashes its reader is unreadable, and holds up no other. A broken install is not its fault. */
function extractOrGiveUp(ctx: Context, applicationId: string, content: Buffer): Promise<Reading> {
  return extract(content, TIMEOUT_MS).catch((err: unknown) => {
    if (err instanceof WorkerUnavailable) throw err;
    ctx.log.warn({ err, applicationId }, 'CV not read');
    return { state: 'unreadable', text: '', words: '' };
  });
}

/** Does nothing if the CV is deleted, or read by another process, meanwhile. */
async function readAndStore(ctx: Context, applicationId: string): Promise<void> {
  const isIt = eq(cvFiles.applicationId, applicationId);
  const [file] = await ctx.db.select().from(cvFiles).where(isIt);
  if (!file) return;
  const reading = await extractOrGiveUp(ctx, applicationId, file.content);
  await transaction(ctx.db, async (tx) => {
    const [kept] = await tx.select({ applicationId: cvFiles.applicationId }).from(cvFiles).where(isIt).for('key share');
    if (kept)
      await tx
        .insert(cvTexts)
        .values({ applicationId, ...reading })
        .onConflictDoNothing();
  });
}

const underWay = new Map<string, Promise<void>>();

/** Someone who opens a CV just as the job reaches it waits for that reading, and starts no second one. */
function storeText(ctx: Context, id: string): Promise<void> {
  const reading = underWay.get(id) ?? readAndStore(ctx, id).finally(() => underWay.delete(id));
  underWay.set(id, reading);
  return reading;
}

function newestUnread(db: Queryable): Promise<{ id: string }[]> {
  return db
    .select({ id: jobApplications.id })
    .from(cvFiles)
    .innerJoin(jobApplications, eq(jobApplications.id, cvFiles.applicationId))
    .leftJoin(cvTexts, eq(cvTexts.applicationId, cvFiles.applicationId))
    .where(isNull(cvTexts.applicationId))
    .orderBy(desc(jobApplications.createdAt))
    .limit(BATCH);
}

export function queueCvReading(db: Queryable, runAt?: Date): Promise<void> {
  return enqueue(db, readCvs, {}, { key: readCvs.name, priority: PRIORITY, runAt });
}

let isReading = false;

/** Reads the CVs that have no text yet, which at a start includes those from an older version or its backup. */
export const readCvs: Job = {
  name: 'cvs.read',
  atStart: true,
  async run(ctx, _payload, signal) {
    // There is one reader, so a second run would only take a place in which mail could be sent.
    if (isReading) return queueCvReading(ctx.db, new Date(ctx.clock.now().getTime() + RETRY_MS));
    isReading = true;
    const unread = await readBatch(ctx, signal).finally(() => {
      isReading = false;
    });
    if (unread === BATCH) await queueCvReading(ctx.db);
  },
};

async function readBatch(ctx: Context, signal: AbortSignal): Promise<number> {
  const unread = await newestUnread(ctx.db);
  for (const { id } of unread) {
    signal.throwIfAborted();
    await storeText(ctx, id);
  }
  return unread.length;
}

declare module '../../../platform/events' {
  interface Events {
    'cv.viewed': { applicationId: string };
  }
}

/** A CV that the job has not reached is read now. */
export async function viewCvText(ctx: Context, id: string): Promise<CvText> {
  const isIt = eq(cvTexts.applicationId, id);
  if ((await ctx.db.$count(cvTexts, isIt)) === 0) await storeText(ctx, id);
  const cv = found(await ctx.db.select({ state: cvTexts.state, text: cvTexts.text }).from(cvTexts).where(isIt));
  await transaction(ctx.db, (tx) => emit(tx, ctx, 'cv.viewed', { applicationId: id, at: ctx.clock.now() }));
  return cv;
}
