import { dismissalForm, todoView } from '@shared/schema';
import { json, noContent } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { dismissCall } from './dismissal';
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
    route({
      method: 'patch',
      path: '/api/admin/todo/calls/:id',
      summary: 'Dismiss a held call that needs no offer, or put it back',
      body: dismissalForm,
      answer: noContent,
      handle: ({ params, body }) => dismissCall(ctx, params.id, body.isDismissed),
    }),
  ];
}
