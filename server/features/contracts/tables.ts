import { END_REASON_NAMES, type EndReason } from '@shared/rules/contracts';
import { formatEuros } from '@shared/rules/numbers';
import { contractPeriods, contracts, people } from '@shared/schema';
import { eq } from 'drizzle-orm';
import { isAmong } from '../../platform/bulk';
import { type HeldRow, idsIn, type Scope, type TableDeclaration } from '../../platform/declarations/tables';

const ofSubject = ({ subject }: Scope) => isAmong(contracts.personId, idsIn(subject, people));

function readContracts(scope: Scope): Promise<HeldRow[]> {
  const { id, title, startDate, endDate, yearlyCents, endedAt, endReason, createdAt } = contracts;
  return scope.tx
    .select({ id, title, startDate, endDate, yearlyCents, endedAt, endReason, createdAt })
    .from(contracts)
    .where(ofSubject(scope))
    .orderBy(createdAt);
}

export const contractTables: TableDeclaration[] = [
  {
    table: contracts,
    merge: (tx, from, to) => tx.update(contracts).set({ personId: to }).where(eq(contracts.personId, from)),
    copy: {
      section: 'contracts',
      href: '/admin/contracts?id=',
      read: readContracts,
      labels: {
        yearlyCents: { it: 'Canone annuo', en: 'Yearly fee' },
        endedAt: { it: 'Chiuso il', en: 'Ended on' },
      },
      formats: {
        yearlyCents: formatEuros,
        endReason: (reason: EndReason, language) => END_REASON_NAMES[reason][language],
      },
    },
    erase: (scope) => scope.tx.update(contracts).set({ personId: null }).where(ofSubject(scope)),
    expire: 'Stays with its won offers, without its person.',
  },
  { table: contractPeriods, notPersonal: 'The dates and the amount of each won offer of a contract.' },
];
