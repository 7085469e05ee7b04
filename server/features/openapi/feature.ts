import type { Feature } from '../../http/feature';
import { openApiRoutes } from './routes';
export const openApiFeature = {
  routes: openApiRoutes,
} satisfies Feature;
