import type pg from 'pg';
import { tablesWithData } from '../features/backup/catalog';
import { backUpInto } from '../features/backup/folder';
import { inMebibytes } from '../features/backup/messages';
import type { Watcher } from '../features/backup/pack';
import { systemClock } from '../platform/clock';
import type { Config } from '../platform/config';
import { SetupError } from '../platform/setup-error';
import { describeFailure } from './failure';
import { occasionally, report } from './progress';

export function showWriting(): Watcher {
  const tell = occasionally();
  return { onBytes: (bytes) => tell(`  ${inMebibytes(bytes)} written`) };
}

/** Where backups are automatic, makes one before a step that can't be undone, or stops that step. */
export async function backUpBefore(
  step: 'migration' | 'restore',
  config: Config,
  client: pg.ClientBase,
): Promise<void> {
  if (!config.backsUpNightly || (await tablesWithData(client)).length === 0) return;
  report(`Backing up before the ${step}…`);
  const options = { occasion: `before-${step}`, now: systemClock.now(), ...showWriting() } as const;
  const path = await backUpInto(config, client, options).catch((error: unknown) => {
    throw new SetupError(
      `The backup before the ${step} failed, so the database was left as it is. ${describeFailure(error)}\n` +
        'Mend that, or set BACKUP_DIR to another folder, and try again.',
    );
  });
  report(`The data as it was is in ${path}`);
}
