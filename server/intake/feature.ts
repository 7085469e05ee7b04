import { attempts, idempotencyRecords, requestCounts, submissions } from '@shared/schema';
import { isAmong } from '../platform/bulk';
import type { Tx } from '../platform/database';
import type { Declaration } from '../platform/declarations/declaration';
import { releaseWork } from './assignment';
import { recountRequests } from './counts';
import { sweepIntake } from './sweep';

const BY_NETWORK = 'Counts under a keyed hash of a network address, tied to no request and swept within a day.';

function forgetResponses(tx: Tx, ids: string[]): Promise<unknown> {
  return tx.delete(idempotencyRecords).where(isAmong(idempotencyRecords.subjectId, ids));
}

export const intake = {
  tables: [
    {
      table: idempotencyRecords,
      merge: 'It names requests and offers, which keep their ids.',
      copy: 'Repeats, for a retry, what another table holds.',
      erase: ({ tx, subject }) => forgetResponses(tx, subject.records),
      expire: 'Swept after a day.',
    },
    { table: requestCounts, notPersonal: 'Totals.' },
    { table: submissions, notPersonal: BY_NETWORK },
    { table: attempts, notPersonal: BY_NETWORK },
  ],
  jobs: [sweepIntake, recountRequests],
  on: {
    'records.deleted': (tx, _ctx, { ids }) => forgetResponses(tx, ids),
    'member.removed': (tx, ctx, { member }) => releaseWork(tx, ctx, member, null),
    'member.role_changed': (tx, ctx, { member }) => releaseWork(tx, ctx, member, member.role),
  },
} satisfies Declaration;
