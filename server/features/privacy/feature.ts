import type { PrivacyKind } from '@shared/rules/privacy';
import { PRIVACY_KIND_NAMES } from '@shared/rules/privacy';
import { privacyRequests } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { readLogOf } from './log';
import { applyRetention } from './retention';
import { privacyRoutes } from './routes';
export const privacyFeature = {
  tables: [
    {
      table: privacyRequests,
      merge: 'Known by its address, and tied to no person.',
      copy: {
        section: 'privacyRequests',
        href: '/admin/privacy?id=',
        formats: { kind: (kind: PrivacyKind, language) => PRIVACY_KIND_NAMES[kind][language] },
        read: ({ tx, subject }) => readLogOf(tx, subject.emails),
      },
      erase: 'The desk closes the open ones, which leaves a keyed hash of the address.',
      expire: 'Kept, as proof that each request was answered.',
    },
  ],
  routes: privacyRoutes,
  jobs: [applyRetention],
  todo: () => [
    {
      group: 'privacy_requests',
      area: 'owner',
      table: privacyRequests,
      href: '/admin/privacy?id=',
      at: 'due_on',
      name: sql`email`,
      company: sql`null`,
      isDemo: sql`false`,
      where: sql`done_at is null`,
    },
  ],
} satisfies Feature;
