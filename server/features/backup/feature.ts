import type { Feature } from '../../http/feature';
import { nightlyBackup, watchBackups } from './jobs';
import { backupRoutes } from './routes';
export const backupFeature = {
  routes: backupRoutes,
  jobs: [nightlyBackup, watchBackups],
} satisfies Feature;
