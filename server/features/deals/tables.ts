import { type DealStage, LOST_REASON_NAMES, type LostReason, STAGE_NAMES } from '@shared/rules/deals';
import { formatEuros } from '@shared/rules/numbers';
import { dealLinks, deals } from '@shared/schema';
import { and, eq, isNotNull, isNull, ne, or, sql } from 'drizzle-orm';
import { isAmong } from '../../platform/bulk';
import { type HeldRow, idsIn, type Scope, type TableDeclaration } from '../../platform/declarations/tables';

const isNoWin = or(ne(deals.stage, 'won'), isNotNull(deals.droppedAt));

function readDeals({ tx, subject }: Scope): Promise<HeldRow[]> {
  const { id, company, service, stage, valueCents, nextStep, nextStepDate, expectedClose } = deals;
  const { lostReason, lostNote, closedAt, createdAt } = deals;
  const plan = { valueCents, nextStep, nextStepDate, expectedClose };
  return tx
    .select({ id, company, service, stage, ...plan, lostReason, lostNote, closedAt, createdAt })
    .from(deals)
    .where(isAmong(id, idsIn(subject, deals)))
    .orderBy(createdAt);
}

/** A won deal stays in the figures, as its offer does, with nothing that leads to the person. */
async function eraseDeals({ tx, subject }: Scope): Promise<void> {
  const isTheirs = isAmong(deals.id, idsIn(subject, deals));
  await tx.delete(deals).where(and(isTheirs, isNoWin));
  await tx.update(deals).set({ personId: null, company: null, nextStep: null, nextStepDate: null }).where(isTheirs);
}

export const dealTables: TableDeclaration[] = [
  {
    table: deals,
    isRecord: true,
    find: ({ people }) => sql`person_id = any(${people})`,
    merge: (tx, from, to) => tx.update(deals).set({ personId: to }).where(eq(deals.personId, from)),
    copy: {
      section: 'deals',
      href: '/admin/deals?id=',
      read: readDeals,
      formats: {
        stage: (stage: DealStage, language) => STAGE_NAMES[stage][language],
        lostReason: (reason: LostReason, language) => LOST_REASON_NAMES[reason][language],
        valueCents: formatEuros,
      },
    },
    erase: eraseDeals,
    // The others expire with their person.
    expire: (_ctx, { remove }) => remove(deals, and(isNull(deals.personId), isNoWin)),
  },
  { table: dealLinks, notPersonal: 'Ids and a status, which go with their request or their deal.' },
];
