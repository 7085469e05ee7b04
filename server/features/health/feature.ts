import type { Feature } from '../../http/feature';
import { healthRoutes } from './routes';
export const healthFeature = {
  routes: healthRoutes,
} satisfies Feature;
