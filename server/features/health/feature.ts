import type { Feature } from '../../http/feature';
import { watchDisk } from './disk';
import { healthRoutes } from './routes';
export const healthFeature = {
  routes: healthRoutes,
  jobs: [watchDisk],
} satisfies Feature;
