import { resolve } from 'node:path';
import { inMebibytes } from '../features/backup/messages';
import { withOwnConnection, writeBackup } from '../features/backup/snapshot';
import { systemClock } from '../platform/clock';
import { readConfig } from './environment';
import { report } from './progress';
import { withDatabase } from './runtime';
import { showWriting } from './safety-backup';

export async function backup(file: string): Promise<void> {
  const path = resolve(file);
  const { rows, tables, bytes } = await withDatabase(readConfig(), { create: false }, ({ pool }) => {
    report('Backing up…');
    return withOwnConnection(pool, (client) => writeBackup(client, path, systemClock.now(), showWriting()));
  });
  console.log(`Wrote ${path}: ${rows} rows of ${tables} tables, ${inMebibytes(bytes)}.`);
}
