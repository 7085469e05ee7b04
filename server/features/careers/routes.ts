import type { Position } from '@shared/schema';
import type { Route } from '../../http/route';
import type { Context } from '../../platform/context';
import { applicationRoutes } from './application-routes';
import { positionRoutes } from './position-routes';

export function careerRoutes(ctx: Context, lastOpen: () => Promise<Position[]>): Route[] {
  return [...positionRoutes(ctx, lastOpen), ...applicationRoutes(ctx)];
}
