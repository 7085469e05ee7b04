import type { Feature } from '../../http/feature';
import { mailTodo } from './morning-mail';
import { todoRoutes } from './routes';
export const todoFeature = {
  routes: todoRoutes,
  jobs: [mailTodo],
} satisfies Feature;
