import { todoView } from '@shared/schema';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { readTodo } from './service';

export const todoRoutes = [
  route({
    method: 'get',
    path: '/api/admin/todo',
    access: 'team',
    summary: 'List what waits for the owner’s next step',
    response: json(todoView),
    handle: ({ ctx }) => readTodo(ctx.db, ctx),
  }),
];
