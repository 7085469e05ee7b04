import { QUOTE_STATUSES } from '@shared/rules/statuses';
import { createdView, quoteForm, quoteStatusForm, quoteView } from '@shared/schema';
import { created, json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import { requestRoutes } from '../../intake/request-routes';
import type { Context } from '../../platform/context';
import { type ClosureListener, changeQuote, submitQuote } from './service';

export function quoteRoutes(ctx: Context, onClosure: ClosureListener): Route[] {
  return [
    route({
      method: 'post',
      path: '/api/soc-quotes',
      summary: 'Ask for a SOC quote',
      limited: true,
      body: quoteForm,
      answer: created(createdView),
      handle: ({ caller, body }) => submitQuote(ctx, caller, body),
    }),
    route({
      method: 'patch',
      path: '/api/admin/soc-quotes/:id/status',
      summary: 'Move a quote request one step, close it with an outcome, or change its notes',
      body: quoteStatusForm,
      answer: json(quoteView),
      handle: ({ params, body }) => changeQuote(ctx, params.id, body, onClosure),
    }),
    ...requestRoutes(ctx, {
      kind: 'quote',
      path: '/api/admin/soc-quotes',
      statuses: QUOTE_STATUSES,
      view: quoteView,
      setStatus: (id, change) => changeQuote(ctx, id, change, onClosure),
    }),
  ];
}
