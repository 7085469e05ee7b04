import { assigneeQuery, todoView } from '@shared/schema';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { readTodo } from './service';

export const todoRoutes = [
  route({
    method: 'get',
    path: '/api/admin/todo',
    access: 'team',
    summary: 'List what waits for a next step: all of it, the caller’s, or nobody’s',
    query: assigneeQuery,
    response: json(todoView),
    handle: ({ ctx, query }) => readTodo(ctx.db, ctx, query),
  }),
];
