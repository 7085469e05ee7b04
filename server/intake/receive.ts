import type { Language } from '@shared/rules/language';
import type { RequestKind } from '@shared/rules/statuses';
import type { Created, Sender } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Caller } from '../platform/caller';
import type { Context } from '../platform/context';
import type { Tx } from '../platform/database';
import { recordConversion } from './conversion';
import { recordHistory } from './history';
import { createOnce } from './idempotency';
import { personFor } from './people';
import { REQUEST_TABLES } from './requests';
import { countSubmission } from './submission-limits';

/** The columns that every request gets. `personId` is null for candidates and spam. */
export type Received = {
  language: Language;
  isSpam: boolean;
  personId: string | null;
  createdAt: Date;
  updatedAt: Date;
};

type Submission<Answer> = {
  kind: RequestKind;
  sender: Sender;
  fileBytes?: number;
  /** Inserts the request, with whatever belongs to it, and gives the answer. */
  store(tx: Tx, received: Received): Promise<Answer>;
};

/**
 * The way in for every public form. One transaction holds the request, its count against the limits, its conversion
 * and its history entry. Spam is stored and answered like the rest, so a bot learns nothing and a mistake loses nothing.
 */
export function receive<Answer extends Created>(
  ctx: Context,
  caller: Caller,
  { kind, sender, fileBytes = 0, store }: Submission<Answer>,
): Promise<Answer> {
  return createOnce(ctx, caller, async (tx) => {
    // First, so that a form whose table is locked waits holding nothing that the sender's other forms need.
    await tx.execute(sql`lock table ${REQUEST_TABLES[kind]} in row exclusive mode`);
    const now = ctx.clock.now();
    const { addressHash, networkHash } = caller;
    await countSubmission(tx, { addressHash, networkHash, kind, fileBytes, createdAt: now });
    const isSpam = Boolean(sender.formCheck?.trim());
    const personId = isSpam || kind === 'application' ? null : await personFor(tx, sender, now);

    const answer = await store(tx, { language: caller.language, isSpam, personId, createdAt: now, updatedAt: now });
    await recordConversion(tx, { kind, subjectId: answer.id, isSpam, sessionId: caller.sessionId, createdAt: now });
    await recordHistory(tx, { subjectKind: kind, subjectId: answer.id, event: 'received', createdAt: now });
    return answer;
  });
}
