import { loginLinks, sessions, users } from '@shared/schema';
import { and, lt, notInArray, sql } from 'drizzle-orm';
import { isAmong } from '../../platform/bulk';
import type { Config } from '../../platform/config';
import type { Queryable } from '../../platform/database';
import type { Scope, TableDeclaration } from '../../platform/declarations/tables';
import { listMembers } from '../../platform/members';
import { deleteUsers } from '../../platform/users';
import { isSessionOf } from './sessions';

const teamAddresses = async (db: Queryable, config: Config): Promise<string[]> =>
  (await listMembers(db, config)).map(({ email }) => email);

/** A member may well try the forms with their own address. Erasing that must not sign them out. */
async function butTheTeam({ tx, ctx, subject }: Scope): Promise<string[]> {
  const team = await teamAddresses(tx, ctx.config);
  return subject.emails.filter((email) => !team.includes(email));
}

const NO_PERSON = 'Known by its address, and tied to no person.';

export const accountTables: TableDeclaration[] = [
  {
    table: users,
    merge: NO_PERSON,
    copy: {
      section: 'account',
      read: ({ tx, subject }) => tx.select().from(users).where(isAmong(users.email, subject.emails)),
    },
    erase: async (scope) => deleteUsers(scope.tx, isAmong(users.email, await butTheTeam(scope))),
    expire: async ({ db, config }, { remove, periods, monthsAgo }) =>
      remove(
        users,
        and(
          notInArray(users.email, await teamAddresses(db, config)),
          lt(users.updatedAt, monthsAgo(periods.leadMonths)),
        ),
        (tx, ids) => deleteUsers(tx, isAmong(users.id, ids)),
      ),
  },
  {
    table: sessions,
    merge: NO_PERSON,
    copy: {
      section: 'sessions',
      labels: { system: { it: 'Sistema operativo', en: 'Operating system' } },
      read: ({ tx, subject }) =>
        tx
          .select({
            browser: sql`${sessions.sess} #>> '{passport,user,browser}'`,
            system: sql`${sessions.sess} #>> '{passport,user,system}'`,
            expiresAt: sessions.expire,
          })
          .from(sessions)
          .where(isSessionOf(subject.emails)),
    },
    erase: async (scope) => scope.tx.delete(sessions).where(isSessionOf(await butTheTeam(scope))),
    expire: 'Pruned after 12 hours.',
  },
  {
    table: loginLinks,
    merge: NO_PERSON,
    copy: 'A secret, beside a member’s address.',
    erase: async (scope) => scope.tx.delete(loginLinks).where(isAmong(loginLinks.email, await butTheTeam(scope))),
    expire: 'Lasts 15 minutes.',
  },
];
