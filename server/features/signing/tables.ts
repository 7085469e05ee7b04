import { REMOVED_COPY_DAYS } from '@shared/rules/signing';
import { offers, signedCopies, signings } from '@shared/schema';
import { and, eq, isNotNull, isNull, lt, not } from 'drizzle-orm';
import { isAmong } from '../../platform/bulk';
import { type Db, only } from '../../platform/database';
import { type HeldRow, idsIn, type Scope, type TableDeclaration } from '../../platform/declarations/tables';

const WITH_OFFER = 'Goes, or stays, with its offer.';
const { id, offerId, fileName, content, createdAt, removedAt } = signedCopies;

function readCopies({ tx, subject }: Scope): Promise<HeldRow[]> {
  return tx
    .select({ id, offerId, fileName, createdAt })
    .from(signedCopies)
    .where(and(isAmong(offerId, idsIn(subject, offers)), not(isAmong(offerId, subject.withheld)), isNull(removedAt)))
    .orderBy(createdAt, id);
}

async function readFile(db: Db, row: HeldRow): Promise<Buffer> {
  return only(
    await db
      .select({ content })
      .from(signedCopies)
      .where(eq(id, String(row.id))),
  ).content;
}

export const signingTables: TableDeclaration[] = [
  {
    table: signedCopies,
    merge: WITH_OFFER,
    // A removed copy is left out: it may be somebody else's, put here by mistake.
    copy: {
      section: 'signedCopies',
      read: readCopies,
      file: { folder: { it: 'firmate', en: 'signed' }, read: readFile },
    },
    // The others are evidence of a contract, and stay or go with their offer.
    erase: ({ tx, subject }) =>
      tx.delete(signedCopies).where(and(isAmong(offerId, idsIn(subject, offers)), isNotNull(removedAt))),
    expire: (_ctx, { remove, daysAgo }) =>
      remove(signedCopies, lt(removedAt, daysAgo(REMOVED_COPY_DAYS)), (tx, ids) =>
        tx.delete(signedCopies).where(isAmong(id, ids)),
      ),
  },
  { table: signings, merge: WITH_OFFER, copy: 'One flag about our own filing.', erase: WITH_OFFER, expire: WITH_OFFER },
];
