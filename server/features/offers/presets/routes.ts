import { priceListForm, priceListView, templateForm, templateQuery, templateView } from '@shared/schema';
import { json } from '../../../http/responses';
import { route } from '../../../http/route';
import { PRICE_LIST, readPriceList, readTemplate, savePreset, templateName } from './store';

export const presetRoutes = [
  route({
    method: 'get',
    path: '/api/admin/price-list',
    access: 'sales',
    summary: 'Read the price list',
    response: json(priceListView),
    handle: ({ ctx }) => readPriceList(ctx.db),
  }),
  route({
    method: 'put',
    path: '/api/admin/price-list',
    access: 'sales',
    summary: 'Save the price list',
    body: priceListForm,
    response: json(priceListView),
    handle: ({ ctx, body }) => savePreset(ctx, PRICE_LIST, body).then(() => readPriceList(ctx.db)),
  }),
  route({
    method: 'get',
    path: '/api/admin/offer-templates',
    access: 'sales',
    summary: 'Read the offer template of one service in one language',
    query: templateQuery,
    response: json(templateView),
    handle: ({ ctx, query }) => readTemplate(ctx.db, query),
  }),
  route({
    method: 'put',
    path: '/api/admin/offer-templates',
    access: 'sales',
    summary: 'Save the offer template of one service in one language',
    query: templateQuery,
    body: templateForm,
    response: json(templateView),
    handle: ({ ctx, query, body }) =>
      savePreset(ctx, templateName(query), body).then(() => readTemplate(ctx.db, query)),
  }),
];
