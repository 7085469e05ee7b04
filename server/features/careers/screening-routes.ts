import {
  applicationCountsQuery,
  applicationCountsView,
  opinionForm,
  opinionView,
  otherApplicationView,
} from '@shared/schema';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { giveOpinion, readOpinions } from './opinions';
import { countApplications, listOtherApplications } from './screening';

export const screeningRoutes = [
  route({
    method: 'get',
    path: '/api/admin/job-application-counts',
    access: 'hiring',
    summary: 'Count by status the applications that a list’s filters match',
    query: applicationCountsQuery,
    response: json(applicationCountsView),
    handle: ({ ctx, query }) => countApplications(ctx, query),
  }),
  route({
    method: 'get',
    path: '/api/admin/job-applications/:id/opinions',
    access: 'hiring',
    summary: 'List the members’ opinions of an application',
    response: json(opinionView.array()),
    handle: ({ ctx, params }) => readOpinions(ctx, params.id),
  }),
  route({
    method: 'patch',
    path: '/api/admin/job-applications/:id/opinions/mine',
    access: 'hiring',
    sessionOnly: true,
    summary: 'Give, change or withdraw your own opinion of an application',
    body: opinionForm,
    response: json(opinionView.array()),
    handle: ({ ctx, params, body }) => giveOpinion(ctx, params.id, body),
  }),
  route({
    method: 'get',
    path: '/api/admin/job-applications/:id/others',
    access: 'hiring',
    summary: 'List the other applications from the same address',
    response: json(otherApplicationView.array()),
    handle: ({ ctx, params }) => listOtherApplications(ctx, params.id),
  }),
];
