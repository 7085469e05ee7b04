import { loginLinks, sessions, users } from '@shared/schema';
import { type SQL, sql } from 'drizzle-orm';
import { isAmong } from '../../../platform/bulk';
import type { Personal, Scope } from './entry';

/** The owner may well try the forms with their own address. Erasing that must not sign them out. */
const butTheAdmin = ({ config, subject }: Scope): string[] =>
  subject.emails.filter((email) => email !== config.adminEmail);

const isSessionOf = (emails: string[]): SQL =>
  sql`${sessions.sess} #>> '{passport,user,user,email}' = any(${sql.param(emails)})`;

export const ACCOUNT_ENTRIES: Record<string, Personal> = {
  users: {
    copy: {
      section: 'account',
      read: ({ tx, subject }) => tx.select().from(users).where(isAmong(users.email, subject.emails)),
    },
    erase: (scope) => scope.tx.delete(users).where(isAmong(users.email, butTheAdmin(scope))),
    expiry: ['accounts'],
  },
  sessions: {
    copy: {
      section: 'sessions',
      read: ({ tx, subject }) =>
        tx.select({ expiresAt: sessions.expire }).from(sessions).where(isSessionOf(subject.emails)),
    },
    erase: (scope) => scope.tx.delete(sessions).where(isSessionOf(butTheAdmin(scope))),
    expiry: 'Pruned after 12 hours.',
  },
  login_links: {
    copy: 'A secret, beside the admin’s address.',
    erase: (scope) => scope.tx.delete(loginLinks).where(isAmong(loginLinks.email, butTheAdmin(scope))),
    expiry: 'Lasts 15 minutes.',
  },
};
