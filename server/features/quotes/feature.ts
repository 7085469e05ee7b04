import { formatEuros } from '@shared/rules/numbers';
import { sql } from 'drizzle-orm';
import type { Feature } from '../../http/feature';
import { requestTable } from '../../intake/request-table';
import { requestTodo } from '../../intake/todo';
import { quoteExport } from './export';
import { mailNewQuote } from './mails';
import { modulesInWords } from './module-words';
import { quoteRoutes } from './routes';
export const quotesFeature = {
  tables: [requestTable('quote', { formats: { selectedModules: modulesInWords, estimateCents: formatEuros } })],
  routes: quoteRoutes,
  export: quoteExport,
  todo: () => [
    { ...requestTodo('quote'), group: 'unanswered', where: sql`status in ('pending', 'reviewed') and not is_spam` },
  ],
  on: { 'request.received': (tx, ctx, { kind, request }) => kind === 'quote' && mailNewQuote(tx, ctx, request) },
} satisfies Feature;
