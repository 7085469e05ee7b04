import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, READY, type Running, run } from '../../../tests/support/cli';
import { DOMAIN, type HttpsProxy } from './proxy';

/** Removed at exit. PostgreSQL's own account may pass through it. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'bastione-site-'));
  chmodSync(folder, 0o755);
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export async function setupFlags(dataDir: string): Promise<string[]> {
  const port = String(await freePort());
  return ['--domain', DOMAIN, '--admin-email', 'owner@example.com', '--data-dir', dataDir, '--port', port];
}

/** A command's standard output, if it succeeds. */
export async function outputOf({ finished }: Running): Promise<string> {
  const { code, stdout, stderr } = await finished;
  if (code !== 0) throw new Error(`A command ended with ${code}: ${stderr.slice(-2000)}`);
  return stdout;
}

/** Runs the unit's command in the unit's folder, with no settings but those in `.env`. */
export async function startUnit(folder: string): Promise<Running> {
  const unit = readFileSync(join(folder, 'bastione.service'), 'utf8');
  const setting = (name: string): string => new RegExp(`^${name}=(.*)$`, 'm').exec(unit)?.[1] ?? '';
  const running = run(['/bin/sh', '-c', `exec ${setting('ExecStart')}`], {}, { cwd: setting('WorkingDirectory') });
  await running.waitFor(READY);
  return running;
}

/** Spends a sign-in link, and answers the header that carries the session. */
export async function signIn(proxy: HttpsProxy, link: string): Promise<{ Cookie: string }> {
  const { headers } = await proxy.call('/api/login/link', { json: { token: link.trim().split('#token=')[1] } });
  return { Cookie: headers['set-cookie']?.[0]?.split(';')[0] ?? '' };
}
