import {
  contractChangeForm,
  contractListQuery,
  contractRowView,
  contractTotalView,
  contractView,
} from '@shared/schema';
import { json, paged } from '../../http/responses';
import { route } from '../../http/route';
import { changeContract } from './changes';
import { listContracts, readContract, totalContracts } from './reading';

export const contractRoutes = [
  route({
    method: 'get',
    path: '/api/admin/contracts',
    access: 'sales',
    summary: 'List contracts',
    query: contractListQuery,
    response: paged(contractRowView),
    handle: ({ ctx, query }) => listContracts(ctx, query),
  }),
  route({
    method: 'get',
    path: '/api/admin/contracts-total',
    access: 'sales',
    summary: 'Add up the yearly fees of the contracts that a list filter finds',
    query: contractListQuery,
    response: json(contractTotalView),
    handle: ({ ctx, query }) => totalContracts(ctx, query),
  }),
  route({
    method: 'get',
    path: '/api/admin/contracts/:id',
    access: 'sales',
    summary: 'Read one contract, with its periods',
    response: json(contractView),
    handle: ({ ctx, params }) => readContract(ctx, params.id),
  }),
  route({
    method: 'patch',
    path: '/api/admin/contracts/:id',
    access: 'sales',
    summary: 'Correct the dates of a contract, end it with a reason, or take that back',
    body: contractChangeForm,
    response: json(contractView),
    handle: ({ ctx, params, body }) => changeContract(ctx, params.id, body).then(() => readContract(ctx, params.id)),
  }),
];
