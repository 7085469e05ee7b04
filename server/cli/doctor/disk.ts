import { formatSpace } from '@shared/rules/disk';
import { readDisk } from '../../features/health/disk';
import type { Config } from '../../platform/config';
import { type Finding, fine, warning } from './finding';

export async function checkDisk(config: Config): Promise<Finding[]> {
  // A DATA_DIR that can't be used has its own finding.
  const { space, isLow } = await readDisk(config).catch(() => ({ space: null, isLow: false }));
  if (!space) return [];
  const room = `${formatSpace(space.free, 'en')} free of ${formatSpace(space.total, 'en')}`;
  const mend = 'Enlarge it or make room, as by moving BACKUP_DIR to another disk. Once it is full, forms fail.';
  return [
    isLow ? warning(`The database’s disk is running low: ${room}.`, mend) : fine(`The database’s disk has ${room}.`),
  ];
}
