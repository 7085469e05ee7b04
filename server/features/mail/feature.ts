import { outbox } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { isAmong } from '../../platform/bulk';
import { deleteMail, readdressMail } from '../../platform/mail/changes';
import { MAIL_JOBS } from '../../platform/mail/delivery';
import { dropMail } from '../../platform/mail/outbox';
import { dropMailOfFormerReaders } from '../../platform/mail/staff';
import { mailRoutes } from './routes';
import { readMailTo } from './service';
import { mailTables } from './tables';
export const mailFeature = {
  tables: mailTables,
  routes: mailRoutes,
  jobs: MAIL_JOBS,
  person: { readLists: readMailTo },
  on: {
    'request.changed': (tx, _ctx, { request, before, at }) =>
      request.isSpam && !before.isSpam && dropMail(tx, eq(outbox.aboutId, request.id), 'spam', at),
    'member.removed': (tx, ctx, { member }) => dropMailOfFormerReaders(tx, ctx, eq(outbox.memberId, member.id)),
    'member.role_changed': (tx, ctx, { member }) => dropMailOfFormerReaders(tx, ctx, eq(outbox.memberId, member.id)),
    'person.readdressed': (tx, _ctx, { person, email, at }) => readdressMail(tx, person, email, at),
    'records.deleted': (tx, _ctx, { ids }) => deleteMail(tx, isAmong(outbox.aboutId, ids)),
  },
} satisfies Feature;
