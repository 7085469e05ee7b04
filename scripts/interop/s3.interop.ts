import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MIB } from '@shared/rules/limits';
import { listCopies } from '../../server/features/backup/copies';
import { checkStore, openStore } from '../../server/features/backup/store';
import { openCluster } from '../../server/platform/cluster/cluster';
import { cli, type Env, type Outcome } from '../../tests/support/cli';
import { query, startScratchCluster } from '../../tests/support/scratch-cluster';
import type { Finding } from '../faults/measures';
import type { Check } from './check';
import { type S3Server, startStore } from './s3/server';

const SAMPLE = join(import.meta.dirname, '../../tests/fixtures/format-1.backup');
const CONTENT = `select (select md5(string_agg(md5(content), '' order by id)) from mail_attachments) as files,
  (select md5(string_agg(people::text, '' order by id)) from people) as people`;

const bastione = (args: string[], env: Env): Promise<Outcome> => cli(args, env).finished;
const said = ({ code, stdout, stderr }: Outcome): string =>
  (code === 0 ? stdout.split('\n')[0] : stderr.trim().split('\n').at(-1)) ?? '';
const fingerprint = async (url: string): Promise<string> => JSON.stringify(await query(url, CONTENT));

/** Eight copies from long ago, an upload that was never finished, and a file of somebody else's. */
async function litter(url: string): Promise<void> {
  const { s3, prefix } = openStore(url);
  const old = (day: number): string => `${prefix}bastione-2020-01-0${day}T033000Z-nightly.backup.age`;
  for (let day = 1; day <= 8; day++) await s3.putObject(old(day), 'old');
  await s3.putObject(`${old(1)}.keep`, 'theirs');
  await s3.getMultipartUploadId(old(9));
}

async function* story(server: S3Server, databaseUrl: string, at: (name: string) => string): AsyncGenerator<Finding> {
  const store = openStore(server.url);
  execFileSync('age-keygen', ['-o', at('key.txt')], { stdio: 'pipe' });
  const recipient = execFileSync('age-keygen', ['-y', at('key.txt')], { encoding: 'utf8' }).trim();
  const kept = { BACKUP_RECIPIENTS: recipient, BACKUP_S3_URL: server.url };
  const site = { ...kept, DATABASE_URL: databaseUrl, DATA_DIR: at('site') };

  await checkStore(server.url);
  const refusal = await checkStore(server.url.replace('@', 'x@')).then(String, String);
  yield { promise: 'A wrong secret is named as the cause', seen: refusal, holds: refusal.includes('the secret') };

  await bastione(['restore', '--force', SAMPLE], { DATABASE_URL: databaseUrl });
  await query(
    databaseUrl,
    `insert into mail_attachments (mail_id, name, content_type, content) select id, 'a', 'b', $1 from outbox limit 1`,
    [randomBytes(11 * MIB)],
  );
  const original = await fingerprint(databaseUrl);
  await litter(server.url);
  const backup = await bastione(['backup'], site);
  const copies = await listCopies(store);
  yield {
    promise: 'A backup reaches the store in several parts',
    seen: backup.code === 0 ? `${copies[0]?.name}, ${copies[0]?.bytes} bytes` : said(backup),
    holds: backup.code === 0 && Number(copies[0]?.bytes) > 11 * MIB,
  };
  const theirs = await store.s3.getObject(`${store.prefix}bastione-2020-01-01T033000Z-nightly.backup.age.keep`);
  const unfinished = JSON.stringify(await store.s3.listMultipartUploads()).includes('2020-01-09');
  yield {
    promise: 'Pruning leaves seven copies and other files, and no unfinished upload',
    seen: `${copies.length} copies; the other file ${theirs ? 'stayed' : 'went'}; the upload ${unfinished ? 'stayed' : 'went'}`,
    holds: copies.length === 7 && theirs !== null && !unfinished,
  };

  const restored = await bastione(['restore', '--identity', at('key.txt')], { ...kept, DATA_DIR: at('empty') });
  const cluster = await openCluster({ dataDir: at('empty'), create: false, report: () => {} });
  const isSame = (await fingerprint(cluster.url).finally(cluster.release)) === original;
  yield { promise: 'An empty folder is restored from the store with the key', seen: said(restored), holds: isSame };

  const download = await store.s3.getObjectArrayBuffer(store.prefix + copies[0]?.name);
  writeFileSync(at('copy.age'), new Uint8Array(download ?? []));
  execFileSync('age', ['--decrypt', '--identity', at('key.txt'), '--output', at('plain'), at('copy.age')]);
  const plain = await bastione(['restore', '--force', at('plain')], { DATABASE_URL: databaseUrl });
  yield {
    promise: 'The age program opens the copy, and what comes out is a plain backup',
    seen: said(plain),
    holds: plain.code === 0 && (await fingerprint(databaseUrl)) === original,
  };

  await server.kill();
  const missed = await bastione(['backup'], site);
  const local = readdirSync(at('site/backups')).length;
  yield {
    promise: 'With the store down, the backup is still written and the missed copy is an error',
    seen: `${local} local backups. ${said(missed)}`,
    holds: local === 2 && missed.code === 1 && missed.stderr.includes('The copy to'),
  };
}

export const check: Check = {
  description: 'backing up to SeaweedFS, restoring from it, and opening the copy with age',
  needs: { age: '/usr/bin/age' },
  async run() {
    const [server, cluster] = await Promise.all([startStore(), startScratchCluster()]);
    const folder = mkdtempSync(join(tmpdir(), 'bastione-interop-'));
    const findings: Finding[] = [];
    try {
      for await (const finding of story(server, cluster.templateUrl, (name) => join(folder, name)))
        findings.push(finding);
      return findings;
    } finally {
      await Promise.all([server.remove(), cluster.remove()]);
      rmSync(folder, { recursive: true, force: true });
    }
  },
};
