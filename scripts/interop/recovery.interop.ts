import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../server/platform/paths';
import { type Running, run } from '../../tests/support/cli';
import { SENDER } from '../../tests/support/requests';
import { startSmtp } from '../../tests/support/smtp';
import { eventually, timed } from '../faults/measures';
import type { Check } from './check';
import { type HttpsProxy, PROXY_NEEDS, startProxy } from './https/proxy';
import { outputOf, scratchFolder, setupFlags, signIn, startUnit } from './https/site';
import { startStore } from './s3/server';

const LISTS = ['contacts', 'soc-quotes', 'appointments', 'job-applications', 'offers', 'contracts', 'people'];

/** A clone reaches the same registry as this checkout does. */
const NPM_SETTINGS = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => /^(npm_config_(registry|cache|userconfig)|https?_proxy)$/i.test(name)),
);

const seconds = (ms: number): string => `${Math.ceil(ms / 1000)} s`;

export const check: Check = {
  description: 'from a fresh clone of the last commit to HTTPS, and back from the store after losing the data',
  needs: PROXY_NEEDS,
  async run() {
    const folder = scratchFolder();
    const [clone, dataDir, keyFile] = [join(folder, 'bastione'), join(folder, 'data'), join(folder, 'key.txt')];
    const bastione = (...args: string[]): Promise<string> =>
      outputOf(run(['npm', 'run', '-s', 'cli', '--', ...args], NPM_SETTINGS, { cwd: clone }));

    /** What the owner sees after signing in: the admin's lists, and the first CV. */
    async function readAll(through: HttpsProxy): Promise<{ rows: number; text: string }> {
      const headers = await signIn(through, await bastione('login-link'));
      const read = async (path: string): Promise<string> => {
        const { status, body } = await through.call(`/api/admin/${path}`, { headers });
        if (status !== 200) throw new Error(`${path} answered ${status}`);
        return body;
      };
      const lists = await Promise.all(LISTS.map((list) => read(`${list}?limit=200`)));
      const cv = await read(`job-applications/${JSON.parse(await read('job-applications'))[0].id}/cv`);
      return { rows: lists.flatMap((list) => JSON.parse(list)).length, text: [...lists, cv].join('\n') };
    }

    const [store, smtp] = await Promise.all([startStore(), startSmtp({ password: 'Pa$word9' })]);
    let app: Running | undefined;
    let proxy: HttpsProxy | undefined;
    try {
      const began = performance.now();
      await outputOf(run(['git', 'clone', '--quiet', PACKAGE_ROOT, clone]));
      const services = ['--smtp-url', smtp.url, '--backup-s3-url', store.url];
      const printed = await bastione('setup', ...(await setupFlags(dataDir)), ...services);
      const key = /^AGE-SECRET-KEY-\w+$/m.exec(printed)?.[0] ?? 'none';
      writeFileSync(keyFile, key);
      await bastione('demo', '--visits', '300');
      app = await startUnit(clone);
      proxy = await startProxy(join(clone, 'Caddyfile'), folder);
      const liveMs = performance.now() - began;
      const sent = await proxy.call('/api/contact', { json: { ...SENDER, service: 'soc', message: 'Circa 40 PC.' } });
      const isMailed = await eventually(() => smtp.to('owner@example.com').length > 0);

      const before = await readAll(proxy);
      await bastione('backup');
      await app.stop();
      const localCopies = readdirSync(join(dataDir, 'backups')).length;
      rmSync(dataDir, { recursive: true });

      const restore = await timed(bastione('restore', '--identity', keyFile));
      app = await startUnit(clone);
      const after = await readAll(proxy);
      const isKeyKept = readFileSync(join(clone, '.env'), 'utf8').includes(key);
      return [
        {
          promise: 'A fresh clone is on HTTPS within ten minutes, and mails its owner of a request',
          seen: `after ${seconds(liveMs)}; ${sent.status}; ${isMailed ? 'mailed' : 'no mail'}`,
          holds: liveMs < 600_000 && sent.status === 201 && isMailed,
        },
        { promise: 'The secret key is not in `.env`', seen: isKeyKept ? 'there' : 'absent', holds: !isKeyKept },
        {
          promise: 'With the data folder deleted, the key and `.env` bring everything back',
          seen: `${localCopies} local backup deleted too; ${after.rows} of ${before.rows} rows and a CV, ${after.text === before.text ? 'unchanged' : 'changed'}, after ${seconds(restore.ms)}`,
          holds: before.rows > 0 && after.text === before.text,
        },
      ];
    } finally {
      await Promise.all([proxy?.stop(), app?.stop(), smtp.down(), store.remove()]);
    }
  },
};
