import * as z from 'zod';

const last = {
  lastAt: z.date().nullable(),
  /** For whoever runs the server, in English like its other messages. */
  failure: z.string().nullable(),
};

export const backupStatusView = z.object({
  /** `external` is a database in DATABASE_URL with nowhere to back up to, and `waiting` one before its first night. */
  state: z.enum(['external', 'waiting', 'recent', 'overdue', 'failed']),
  folder: z.string().nullable(),
  ...last,
  encrypted: z.boolean(),
  /** Whether the folder is on the private cluster's disk. */
  sharesDisk: z.boolean(),
  /** The copy in the S3 store, if there is a store. */
  copy: z
    .object({ state: z.enum(['waiting', 'recent', 'overdue', 'failed', 'unreachable']), store: z.string(), ...last })
    .nullable(),
});
export type BackupStatus = z.output<typeof backupStatusView>;
