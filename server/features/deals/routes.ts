import {
  dealBoardQuery,
  dealBoardView,
  dealChangeForm,
  dealListQuery,
  dealRowView,
  dealTotalView,
  dealView,
  newDealForm,
} from '@shared/schema';
import { created, json, paged } from '../../http/responses';
import { route } from '../../http/route';
import { changeDeal, startDeal } from './changes';
import { listDeals, readBoard, readDeal, totalDeals } from './reading';

export const dealRoutes = [
  route({
    method: 'get',
    path: '/api/admin/deals',
    access: 'sales',
    summary: 'List deals',
    query: dealListQuery,
    response: paged(dealRowView),
    handle: ({ ctx, query }) => listDeals(ctx, query),
  }),
  route({
    method: 'get',
    path: '/api/admin/deals/total',
    access: 'sales',
    summary: 'Count the deals that a filter matches, and add up their value',
    query: dealListQuery,
    response: json(dealTotalView),
    handle: ({ ctx, query }) => totalDeals(ctx, query),
  }),
  route({
    method: 'get',
    path: '/api/admin/deals/board',
    access: 'sales',
    summary: 'Read the board: each stage’s totals and latest deals',
    query: dealBoardQuery,
    response: json(dealBoardView),
    handle: ({ ctx, query }) => readBoard(ctx, query),
  }),
  route({
    method: 'post',
    path: '/api/admin/deals',
    access: 'sales',
    summary: 'Start a deal by hand',
    body: newDealForm,
    response: created(dealView),
    handle: ({ ctx, caller, body }) => startDeal(ctx, caller, body).then(({ id }) => readDeal(ctx, id)),
  }),
  route({
    method: 'get',
    path: '/api/admin/deals/:id',
    access: 'sales',
    summary: 'Read one deal, with its requests and offers',
    response: json(dealView),
    handle: ({ ctx, params }) => readDeal(ctx, params.id),
  }),
  route({
    method: 'patch',
    path: '/api/admin/deals/:id',
    access: 'sales',
    summary: 'Change, move, drop or restore a deal',
    body: dealChangeForm,
    response: json(dealView),
    handle: ({ ctx, params, body }) => changeDeal(ctx, params.id, body).then(() => readDeal(ctx, params.id)),
  }),
];
