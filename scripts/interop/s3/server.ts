import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkStore, openStore } from '../../../server/features/backup/store';
import { freePort, type Running, run } from '../../../tests/support/cli';
import { eventually } from '../../faults/measures';
import { condaProgram } from '../conda';

const KEY = 'bastione';
/** With characters that an address has to encode, as Amazon's have. */
const SECRET = 'wJal/rXUtn+FEMI';

export type S3Server = {
  /** For BACKUP_S3_URL. The bucket exists. */
  url: string;
  start(): Promise<void>;
  kill(): Promise<void>;
  remove(): Promise<void>;
};

/** A SeaweedFS on loopback, which checks signatures. */
export async function startStore(): Promise<S3Server> {
  const weed = await condaProgram('seaweedfs', 'weed');
  const directory = mkdtempSync(join(tmpdir(), 'bastione-s3-'));
  const credentials = [{ accessKey: KEY, secretKey: SECRET }];
  const identities = [{ name: KEY, credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  writeFileSync(join(directory, 's3.json'), JSON.stringify({ identities }));
  const port = await freePort();
  const flags = [`-dir=${directory}`, '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'];
  flags.push('-master.volumeSizeLimitMB=1024', '-volume.max=30', '-filer', '-s3', `-s3.config=${directory}/s3.json`);
  flags.push(`-s3.port=${port}`, '-s3.port.iceberg=0', `-s3.port.grpc=${await freePort()}`);
  for (const part of ['master', 'volume', 'filer']) {
    flags.push(`-${part}.port=${await freePort()}`, `-${part}.port.grpc=${await freePort()}`);
  }
  const url = `http://${KEY}:${encodeURIComponent(SECRET)}@127.0.0.1:${port}/backups/site`;

  let running: Running | null = null;
  const cleanUp = (): void => {
    running?.child.kill('SIGKILL');
    rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('exit', cleanUp);

  async function isReady(): Promise<boolean> {
    await openStore(url, { timeoutMs: 2000 }).s3.createBucket();
    await checkStore(url);
    return true;
  }

  const server: S3Server = {
    url,
    async start() {
      running = run([weed, 'server', ...flags], { WEED_MASTER_VOLUME_GROWTH_COPY_1: '1' });
      const isUp = await eventually(() => isReady().catch(() => false), 90_000, 250);
      if (!isUp) throw new Error(`SeaweedFS did not start: ${running.output().slice(-2000)}`);
    },
    async kill() {
      running?.child.kill('SIGKILL');
      await running?.finished;
    },
    async remove() {
      await server.kill();
      process.off('exit', cleanUp);
      cleanUp();
    },
  };
  await server.start();
  return server;
}
