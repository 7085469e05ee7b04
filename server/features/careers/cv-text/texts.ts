import { type CvText, cvTexts } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/context';
import { transaction } from '../../../platform/database';
import { found } from '../../../platform/errors';
import { emit } from '../../../platform/events';

declare module '../../../platform/events' {
  interface Events {
    'cv.viewed': { applicationId: string };
  }
}

export async function viewCvText(ctx: Context, id: string): Promise<CvText> {
  const cv = found(await ctx.db.select().from(cvTexts).where(eq(cvTexts.applicationId, id)));
  await transaction(ctx.db, (tx) => emit(tx, ctx, 'cv.viewed', { applicationId: id, at: ctx.clock.now() }));
  return cv;
}
