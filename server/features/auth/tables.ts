import { loginLinks, sessions, users } from '@shared/schema';
import { and, lt, ne, type SQL, sql } from 'drizzle-orm';
import { isAmong } from '../../platform/bulk';
import type { Scope, TableDeclaration } from '../../platform/declarations/tables';

/** The owner may well try the forms with their own address. Erasing that must not sign them out. */
const butTheAdmin = ({ ctx: { config }, subject }: Scope): string[] =>
  subject.emails.filter((email) => email !== config.adminEmail);

const isSessionOf = (emails: string[]): SQL =>
  sql`${sessions.sess} #>> '{passport,user,user,email}' = any(${sql.param(emails)})`;

const NO_PERSON = 'Known by its address, and tied to no person.';

export const accountTables: TableDeclaration[] = [
  {
    table: users,
    merge: NO_PERSON,
    copy: {
      section: 'account',
      read: ({ tx, subject }) => tx.select().from(users).where(isAmong(users.email, subject.emails)),
    },
    erase: (scope) => scope.tx.delete(users).where(isAmong(users.email, butTheAdmin(scope))),
    expire: ({ config }, { remove, periods, monthsAgo }) =>
      remove(
        users,
        and(ne(users.email, config.adminEmail), lt(users.updatedAt, monthsAgo(periods.leadMonths))),
        (tx, ids) => tx.delete(users).where(isAmong(users.id, ids)),
      ),
  },
  {
    table: sessions,
    merge: NO_PERSON,
    copy: {
      section: 'sessions',
      read: ({ tx, subject }) =>
        tx.select({ expiresAt: sessions.expire }).from(sessions).where(isSessionOf(subject.emails)),
    },
    erase: (scope) => scope.tx.delete(sessions).where(isSessionOf(butTheAdmin(scope))),
    expire: 'Pruned after 12 hours.',
  },
  {
    table: loginLinks,
    merge: NO_PERSON,
    copy: 'A secret, beside the admin’s address.',
    erase: (scope) => scope.tx.delete(loginLinks).where(isAmong(loginLinks.email, butTheAdmin(scope))),
    expire: 'Lasts 15 minutes.',
  },
];
