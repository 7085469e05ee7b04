import * as z from 'zod';

export const backupStatusView = z.object({
  /** `external` is a database in DATABASE_URL, and `waiting` a new one before its first night. */
  state: z.enum(['external', 'waiting', 'recent', 'overdue', 'failed']),
  folder: z.string().nullable(),
  lastAt: z.date().nullable(),
  /** For whoever runs the server, in English like its other messages. */
  failure: z.string().nullable(),
});
export type BackupStatus = z.output<typeof backupStatusView>;
