import { createdView, quoteBulkForm, quoteForm, quoteStatusForm, quoteView } from '@shared/schema';
import { created, json } from '../../http/responses';
import { route } from '../../http/route';
import { requestRoutes } from '../../intake/request-routes';
import { changeQuote, submitQuote } from './service';

export const quoteRoutes = [
  route({
    method: 'post',
    path: '/api/soc-quotes',
    access: 'public',
    summary: 'Ask for a SOC quote',
    limited: true,
    body: quoteForm,
    response: created(createdView),
    handle: ({ ctx, caller, body }) => submitQuote(ctx, caller, body),
  }),
  route({
    method: 'patch',
    path: '/api/admin/soc-quotes/:id/status',
    access: 'sales',
    summary: 'Move a quote request one step, close it with an outcome, or change its notes',
    body: quoteStatusForm,
    response: json(quoteView),
    handle: ({ ctx, params, body }) => changeQuote(ctx, params.id, body),
  }),
  ...requestRoutes({ kind: 'quote', bulkForm: quoteBulkForm, setStatus: changeQuote }),
];
