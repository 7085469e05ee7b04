import { backupStatusView } from '@shared/schema';
import { json } from '../../http/answers';
import { type Route, route } from '../../http/route';
import type { Context } from '../../platform/context';
import { readBackupStatus } from './status';

export function backupRoutes({ config, clock }: Context): Route[] {
  return [
    route({
      method: 'get',
      path: '/api/admin/backups',
      summary: 'Say when the database last backed itself up',
      answer: json(backupStatusView),
      handle: () => readBackupStatus(config, clock.now()),
    }),
  ];
}
