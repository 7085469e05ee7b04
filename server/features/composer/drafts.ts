import { type MessageDraft, messageDrafts } from '@shared/schema';
import { and, desc, eq } from 'drizzle-orm';
import { lockPerson } from '../../intake/people';
import { lockRequest } from '../../intake/triage';
import { signedInMember } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { type Queryable, transaction } from '../../platform/database';

type Recipient = { personId: string } | { applicationId: string };
type DraftRow = typeof messageDrafts.$inferSelect;

/** After a merge a member may have two drafts to one person. The older shows once the newer has gone. */
export async function readDraft(db: Queryable, { actor }: Context, recipient: Recipient): Promise<DraftRow | null> {
  const isTo =
    'personId' in recipient
      ? eq(messageDrafts.personId, recipient.personId)
      : eq(messageDrafts.applicationId, recipient.applicationId);
  const [draft] = await db
    .select()
    .from(messageDrafts)
    .where(and(isTo, eq(messageDrafts.memberId, signedInMember(actor).id)))
    .orderBy(desc(messageDrafts.updatedAt))
    .limit(1);
  return draft ?? null;
}

/** Replaces the member's draft, or with null deletes it. */
export function saveDraft(ctx: Context, recipient: Recipient, draft: MessageDraft | null): Promise<void> {
  return transaction(ctx.db, async (tx) => {
    if ('personId' in recipient) await lockPerson(tx, recipient.personId);
    else await lockRequest(tx, 'application', recipient.applicationId);
    const earlier = await readDraft(tx, ctx, recipient);
    if (earlier) await tx.delete(messageDrafts).where(eq(messageDrafts.id, earlier.id));
    if (!draft) return;
    const memberId = signedInMember(ctx.actor).id;
    await tx.insert(messageDrafts).values({ ...draft, ...recipient, memberId, updatedAt: ctx.clock.now() });
  });
}
