import { colleagueView } from '@shared/schema';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { listColleagues } from '../../platform/members';

export const teamRoutes = [
  route({
    method: 'get',
    path: '/api/admin/colleagues',
    access: 'team',
    summary: 'List the names and roles of everyone who is or was on the team',
    response: json(colleagueView.array()),
    handle: ({ ctx }) => listColleagues(ctx.db, ctx.config),
  }),
];
