import type { RequestKind } from '@shared/rules/statuses';
import { conversions } from '@shared/schema';
import type { Tx } from '../platform/database';

export async function recordConversion(tx: Tx, kind: RequestKind, subjectId: string, now: Date): Promise<void> {
  await tx.insert(conversions).values({ subjectId, conversionType: kind, createdAt: now });
}
