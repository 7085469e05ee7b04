import { randomBytes } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MIB } from '@shared/rules/limits';
import { generateKey } from '../../server/features/backup/keys';
import { BUILT_CLI, type Env, run } from '../../tests/support/cli';
import { query, startScratchCluster } from '../../tests/support/scratch-cluster';
import { startStore } from '../interop/s3/server';
import { type Benchmark, printResult } from './benchmark';

const FILE_MIB = 5;
const SAMPLE = join(import.meta.dirname, '../../tests/fixtures/format-1.backup');
const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))`;

async function measure(args: string[], env: Env): Promise<{ mebibytes: number; seconds: number }> {
  const began = performance.now();
  const { code, stdout, stderr } = await run([process.execPath, '--import', REPORT_PEAK, BUILT_CLI, ...args], env)
    .finished;
  if (code !== 0) throw new Error(stderr);
  return { mebibytes: Number(/peak (\d+)/.exec(stdout)?.[1]) / 1024, seconds: (performance.now() - began) / 1000 };
}

/** Attachments as large as a CV may be, of random bytes, which don't compress. */
async function fill(url: string, mebibytes: number): Promise<void> {
  for (let stored = 0; stored < mebibytes; stored += FILE_MIB) {
    const added = await query(
      url,
      `insert into mail_attachments (mail_id, name, content_type, content)
       select id, $1, 'application/pdf', $2 from outbox limit 1 returning id`,
      [`${stored}.pdf`, randomBytes(FILE_MIB * MIB)],
    );
    if (added.length === 0) throw new Error('The sample backup has no mail to attach files to');
  }
}

export const benchmark: Benchmark<'mebibytes'> = {
  description: 'memory of an encrypted backup with its copy to an S3 store, and of a restore from there',
  options: { mebibytes: { help: 'size of the data; the disk needs five times as much', value: 2048 } },

  async run({ mebibytes }) {
    const [cluster, store, key] = await Promise.all([startScratchCluster(), startStore(), generateKey()]);
    const DATA_DIR = await mkdtemp(join(tmpdir(), 'bastione-bench-'));
    const keyFile = join(DATA_DIR, 'key.txt');
    const env = { DATA_DIR, DATABASE_URL: cluster.templateUrl, BACKUP_RECIPIENTS: key.recipient };
    try {
      await writeFile(keyFile, key.identity);
      const small = await measure(['restore', '--force', SAMPLE], env);
      await fill(cluster.templateUrl, mebibytes);
      const withStore = { ...env, BACKUP_S3_URL: store.url };
      const show = (label: string, { mebibytes: value, seconds }: typeof small): void =>
        printResult({
          label: `${label}, in ${Math.round(seconds)} s`,
          value,
          unit: 'MiB',
          baselines: { 'restoring a few rows': small.mebibytes },
          target: { atMost: 200 },
        });
      show('backup and copy', await measure(['backup'], withStore));
      // Or the restore would begin by backing all of it up again.
      await query(cluster.templateUrl, 'truncate mail_attachments');
      show('restore from the store', await measure(['restore', '--force', '--identity', keyFile], withStore));
    } finally {
      await Promise.all([cluster.remove(), store.remove(), rm(DATA_DIR, { recursive: true })]);
    }
  },
};
