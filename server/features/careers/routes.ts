import type { Route } from '../../http/route';
import type { Context } from '../../platform/context';
import { applicationRoutes } from './application-routes';
import { positionRoutes } from './position-routes';

export function careerRoutes(ctx: Context): Route[] {
  return [...positionRoutes(ctx), ...applicationRoutes(ctx)];
}
