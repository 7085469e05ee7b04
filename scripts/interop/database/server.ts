import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, copyFileSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DataDirectory } from '../../../server/platform/cluster/data-directory';
import { freePort } from '../../../tests/support/cli';
import { query } from '../../../tests/support/scratch-cluster';
import { type Postgres, startPostgres } from '../../faults/postgres';

/** On loopback, though not one of the names that Bastione takes for this machine. */
export const HOST = '127.0.0.2';
export const PASSWORD = 'segreta';

export type Hosted = Postgres & { port: number; directory: string; certificate: string };

function makeCertificate({ path, account }: DataDirectory): void {
  const key = ['-newkey', 'rsa:2048', '-nodes', '-keyout', 'server.key'];
  const name = ['-subj', '/CN=database', '-addext', `subjectAltName=IP:${HOST}`];
  execFileSync('openssl', ['req', '-x509', ...key, ...name, '-out', 'server.crt'], {
    ...account,
    cwd: path,
    stdio: 'pipe',
  });
  chmodSync(join(path, 'server.key'), 0o600);
}

/** As a provider gives it: over TCP, with a password, and the database `site` owned by the ordinary role `site`. */
export async function startHosted({ tlsOnly }: { tlsOnly: boolean }): Promise<Hosted> {
  const directory = mkdtempSync(join(tmpdir(), 'bastione-hosted-'));
  const certificate = join(directory, 'ca.crt');
  const port = await freePort();
  const postgres = await startPostgres(directory, {
    port,
    prepare(data) {
      const settings = [`listen_addresses = '${HOST}, 127.0.0.1'`, `port = ${port}`, `ssl = ${tlsOnly}`];
      appendFileSync(join(data.path, 'postgresql.conf'), settings.join('\n'));
      const rules = ['local all all trust', `${tlsOnly ? 'hostssl' : 'host'} all site 127.0.0.0/8 scram-sha-256`];
      writeFileSync(join(data.path, 'pg_hba.conf'), rules.join('\n'));
      if (!tlsOnly) return;
      makeCertificate(data);
      copyFileSync(join(data.path, 'server.crt'), certificate);
    },
  });
  await query(postgres.url, `create role site login password '${PASSWORD}'`);
  await query(postgres.url, 'create database site owner site');
  return { ...postgres, port, directory, certificate };
}

export const siteUrl = (port: number, parameters = '', host = HOST): string =>
  `postgres://site:${PASSWORD}@${host}:${port}/site${parameters && `?${parameters}`}`;
