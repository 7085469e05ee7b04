import * as fs from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/backups';
import { loadConfig } from '../../platform/config';
import { checkBackups } from './backups';

test('a backup dated in the future is named, and does not hide that the last real one is overdue', async () => {
  const config = loadConfig({ DATA_DIR: await scratchFolder() });
  const names = ['2020', '2999'].map((year) => `bastione-${year}-01-01T033000Z-nightly.backup`);
  await fs.mkdir(config.backupDir);
  for (const name of names) await fs.writeFile(join(config.backupDir, name), '');

  const findings = JSON.stringify(await checkBackups(config));

  expect(findings).toContain('A backup is overdue. The last backup was on 2020-01-01');
  expect(findings).toContain(`${names[1]} is dated in the future`);
});
