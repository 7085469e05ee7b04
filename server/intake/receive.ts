import type { Language } from '@shared/rules/language';
import type { RequestKind } from '@shared/rules/requests';
import { isSalesKind } from '@shared/rules/requests';
import type { Created, Sender } from '@shared/schema';
import { REQUEST_TABLES } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Caller } from '../platform/caller';
import type { Context } from '../platform/context';
import type { Tx } from '../platform/database';
import { type Event, emit } from '../platform/events';
import { createIdempotently } from './idempotency';
import { personFor } from './people';
import type { RequestRow } from './requests';
import { countSubmission } from './submission-limits';

/** The columns that every request gets. `personId` is null for candidates and spam. */
export type Received = {
  language: Language;
  isSpam: boolean;
  personId: string | null;
  createdAt: Date;
  updatedAt: Date;
};

type Submission<Kind extends RequestKind, Response> = {
  kind: Kind;
  sender: Sender;
  fileBytes?: number;
  /** Inserts the request, with whatever belongs to it. */
  store(tx: Tx, received: Received): Promise<RequestRow<Kind>>;
  /** For a response that holds more than the id. */
  respond?(request: RequestRow<Kind>): Response;
};

/**
 * The way in for every public form. One transaction holds the request, its count against the limits and all that its
 * listeners add. Spam is stored and answered like the rest, so a bot learns nothing and a mistake loses nothing.
 */
export function receive<Kind extends RequestKind, Response extends Created = Created>(
  ctx: Context,
  caller: Caller,
  { kind, sender, fileBytes = 0, store, respond }: Submission<Kind, Response>,
): Promise<Response> {
  return createIdempotently(ctx, caller, async (tx) => {
    // First, so that a form whose table is locked waits holding nothing that the sender's other forms need.
    await tx.execute(sql`lock table ${REQUEST_TABLES[kind]} in row exclusive mode`);
    const now = ctx.clock.now();
    const { addressHash, networkHash, language, sessionId } = caller;
    await countSubmission(tx, { addressHash, networkHash, kind, fileBytes, createdAt: now });
    const isSpam = Boolean(sender.formCheck?.trim());
    const personId = isSalesKind(kind) && !isSpam ? await personFor(tx, sender, now) : null;

    const request = await store(tx, { language, isSpam, personId, createdAt: now, updatedAt: now });
    await emit(tx, ctx, 'request.received', {
      kind,
      request,
      source: 'form',
      sessionId,
      at: now,
    } as Event<'request.received'>);
    return (respond?.(request) ?? { id: request.id }) as Response;
  });
}
