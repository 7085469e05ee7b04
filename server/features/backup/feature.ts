import type { Feature } from '../../http/feature';
import { nightlyBackup } from './jobs';
import { backupRoutes } from './routes';
export const backupFeature = {
  routes: backupRoutes,
  jobs: [nightlyBackup],
} satisfies Feature;
