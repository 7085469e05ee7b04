import { todoView } from '@shared/schema';
import { json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { readTodo } from './service';

export function todoRoutes(ctx: Context): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/admin/todo',
      summary: 'List what waits for the owner’s next step',
      answer: json(todoView),
      handle: () => readTodo(ctx.db, ctx.clock.now()),
    }),
  ];
}
