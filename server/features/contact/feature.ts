import { SCOPE_TITLE, scopeInWords } from '@shared/rules/scope';
import { sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { requestTable } from '../../intake/request-table';
import { requestTodo } from '../../intake/todo';
import { contactExport } from './export';
import { mailNewContact } from './mails';
import { contactRoutes } from './routes';
export const contactFeature = {
  tables: [requestTable('contact', { labels: { scope: SCOPE_TITLE }, formats: { scope: scopeInWords } })],
  routes: contactRoutes,
  export: contactExport,
  todo: () => [
    {
      ...requestTodo('contact'),
      group: 'unanswered',
      where: sql`status in ('new', 'in_progress') and not is_spam and imported_at is null`,
    },
  ],
  on: {
    'request.received': (tx, ctx, { kind, request, source }) =>
      kind === 'contact' && source === 'form' && mailNewContact(tx, ctx, request),
  },
} satisfies Feature;
