import { backupStatusView } from '@shared/schema';
import { json } from '../../http/responses';
import { route } from '../../http/route';
import { readBackupStatus } from './status';

export const backupRoutes = [
  route({
    method: 'get',
    path: '/api/admin/backups',
    access: 'owner',
    summary: 'Say when the database last backed itself up, and when the store last got a copy',
    response: json(backupStatusView),
    handle: ({ ctx }) => readBackupStatus(ctx.config, ctx.clock.now()),
  }),
];
