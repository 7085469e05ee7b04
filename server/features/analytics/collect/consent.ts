import { type ConsentForm, consentRecords } from '@shared/schema';
import type { Context } from '../../../platform/context';

/** Proof is written at once, never buffered. */
export async function recordConsent({ db, clock }: Context, form: ConsentForm): Promise<void> {
  await db.insert(consentRecords).values({ ...form, createdAt: clock.now() });
}
