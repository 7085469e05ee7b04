import type { Changes } from '@shared/rules/texts';
import { differingKeys } from '@shared/rules/texts-edits';
import { members, type TextVersion, textVersions } from '@shared/schema';
import { and, desc, eq, sql } from 'drizzle-orm';
import { memberOf } from '../../platform/actor';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { found } from '../../platform/errors';
import { definitionOf, type Stored } from './store';

const VERSIONS_LISTED = 200;

const COLUMNS = {
  id: textVersions.id,
  kind: textVersions.kind,
  createdAt: textVersions.createdAt,
  keys: textVersions.keys,
  author: sql<string | null>`coalesce(nullif(${members.name}, ''), ${members.email})`,
};

/** Puts the draft in the history, unless it says what is already published. Answers whether it did. */
export async function recordDraft(tx: Tx, ctx: Context, stored: Stored, kind: TextVersion['kind']): Promise<boolean> {
  const { page, revision, draft, published } = stored;
  const keys = differingKeys(draft, published);
  if (keys.length === 0) return false;
  const memberId = memberOf(ctx.actor)?.id;
  await tx
    .insert(textVersions)
    .values({ page, revision, kind, changes: draft, keys, memberId, createdAt: ctx.clock.now() });
  return true;
}

export function listVersions({ db }: Context, page: string): Promise<TextVersion[]> {
  definitionOf(page);
  return db
    .select(COLUMNS)
    .from(textVersions)
    .leftJoin(members, eq(members.id, textVersions.memberId))
    .where(eq(textVersions.page, page))
    .orderBy(desc(textVersions.revision))
    .limit(VERSIONS_LISTED);
}

export async function readVersion(
  { db }: Context,
  page: string,
  id: string,
): Promise<TextVersion & { changes: Changes }> {
  return found(
    await db
      .select({ ...COLUMNS, changes: textVersions.changes })
      .from(textVersions)
      .leftJoin(members, eq(members.id, textVersions.memberId))
      .where(and(eq(textVersions.page, page), eq(textVersions.id, id))),
  );
}
