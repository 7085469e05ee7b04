import { mkdtemp, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type RunningServer, startServer } from '../../tests/support/cli';
import { type Client, visitorOf } from '../../tests/support/requests';
import { query } from '../../tests/support/scratch-cluster';
import { signIn } from '../../tests/support/sign-in';
import { type Smtp, startSmtp } from '../../tests/support/smtp';
import { type Finding, figure } from './measures';
import { type Postgres, startPostgres } from './postgres';

const HEAP_MIB = 512;

/** The production build with a PostgreSQL and a mail server of its own, all on this machine. */
export type Stage = {
  url: string;
  app: RunningServer;
  postgres: Postgres;
  smtp: Smtp;
  visitor(address?: string): Client;
  /** The admin's session cookie. */
  signIn(): Promise<string>;
  sql<Row extends object>(text: string): Promise<Row[]>;
  /** Starts the app again at the same address, once it has ended. */
  restart(): Promise<void>;
};

export async function withStage<Result>(work: (stage: Stage) => Promise<Result>): Promise<Result> {
  const directory = await mkdtemp(join(tmpdir(), 'bastione-faults-'));
  const [postgres, smtp] = await Promise.all([startPostgres(directory), startSmtp()]);
  const app = await startServer({
    DATABASE_URL: postgres.url,
    DATA_DIR: join(directory, 'app'),
    SMTP_URL: smtp.url,
    // The fuzzer's webhooks lead back to the app itself.
    WEBHOOK_ALLOW_PRIVATE: 'true',
    TRUST_PROXY: '1',
    LOG_LEVEL: 'error',
    NODE_OPTIONS: `--max-old-space-size=${HEAP_MIB}`,
  });
  const url = `http://127.0.0.1:${app.port}`;
  const stage: Stage = {
    url,
    app,
    postgres,
    smtp,
    visitor: (address) => visitorOf(url, address),
    signIn: () => signIn(app),
    sql: (text) => query(postgres.url, text),
    async restart() {
      stage.app = await startServer(app.env);
    },
  };
  try {
    return await work(stage);
  } finally {
    await stage.app.stop('SIGKILL');
    await Promise.all([smtp.down(), postgres.remove()]);
  }
}

/** The heap limit leaves out buffers, so the whole process's peak is shown too, where the system records it. */
export async function survival({ app, visitor }: Stage): Promise<Finding> {
  const { status } = await visitor().get('/api/health');
  const peakKib = /VmHWM:\s*(\d+)/.exec(await readFile(`/proc/${app.child.pid}/status`, 'utf8').catch(() => ''))?.[1];
  return {
    promise: `The process lives on, under a ${HEAP_MIB} MiB heap`,
    seen: `health ${status}${peakKib ? `; peak resident memory ${figure(Number(peakKib) / 1024)} MiB` : ''}`,
    holds: status === 200,
  };
}
