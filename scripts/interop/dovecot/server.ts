import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, type Running, run } from '../../../tests/support/cli';
import { eventually } from '../../faults/measures';
import { Maildir } from './maildir';
import { dovecotSettings, mailOwner } from './settings';

const DOVECOT = '/usr/sbin/dovecot';
export const MAILBOX = 'info@example.com';
/** With characters that an address has to encode. */
export const PASSWORD = 'p@ss/w0rd#50%';

export const dovecotVersion = (): string => execFileSync(DOVECOT, ['--version'], { encoding: 'utf8' }).trim();

export type Dovecot = {
  maildir: Maildir;
  url(password: string, protocol?: 'imap' | 'imaps'): string;
  start(): Promise<void>;
  /** Kills it and all its sessions, with no goodbye. */
  kill(): Promise<void>;
  /** Holds its sessions still, as a dead network would, or lets them go on. */
  setFrozen(isFrozen: boolean): void;
  /** How many lines of its log match. */
  logged(pattern: RegExp): number;
  /** All that signed-in clients have said (`in`) or been told (`out`). */
  traffic(direction: 'in' | 'out'): string;
  remove(): Promise<void>;
};

function makeCertificate(directory: string): void {
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', 'key.pem'];
  const name = ['-subj', '/CN=localhost'];
  execFileSync('openssl', ['req', '-x509', ...key, ...name, '-out', 'certificate.pem'], {
    cwd: directory,
    stdio: 'pipe',
  });
}

/** A Dovecot with one mailbox, apart from any that the machine runs. It asks `introspectionUrl` about tokens. */
export async function startDovecot(introspectionUrl: string): Promise<Dovecot> {
  const directory = mkdtempSync(join(tmpdir(), 'bastione-dovecot-'));
  const at = (...path: string[]): string => join(directory, ...path);
  const ports = { imap: await freePort(), imaps: await freePort() };
  const { uid, gid } = mailOwner();
  chmodSync(directory, 0o755);
  for (const folder of ['home', 'home/sessions']) {
    mkdirSync(at(folder));
    chownSync(at(folder), uid, gid);
  }
  makeCertificate(directory);
  writeFileSync(at('dovecot.conf'), dovecotSettings(directory, ports));
  const oauth = ['introspection_mode = post', 'active_attribute = active', 'active_value = true'];
  writeFileSync(at('oauth2.conf'), [`introspection_url = ${introspectionUrl}`, ...oauth, ''].join('\n'));
  writeFileSync(at('passwords'), `${MAILBOX}:{PLAIN}${PASSWORD}\n`);
  writeFileSync(at('log'), '');

  let master: Running | null = null;
  // It leads a process group of its own, which its sessions are in.
  const signalAll = (signal: NodeJS.Signals): void => {
    if (master?.child.pid && master.child.exitCode === null) process.kill(-master.child.pid, signal);
  };
  const cleanUp = (): void => {
    signalAll('SIGKILL');
    rmSync(directory, { recursive: true, force: true, maxRetries: 3 });
  };
  process.once('exit', cleanUp);

  const dovecot: Dovecot = {
    maildir: new Maildir(at('home', 'mail')),
    url: (password, protocol = 'imap') =>
      `${protocol}://${encodeURIComponent(MAILBOX)}:${encodeURIComponent(password)}@127.0.0.1:${ports[protocol]}`,
    async start() {
      const starts = dovecot.logged(/starting up/);
      rmSync(at('run'), { recursive: true, force: true });
      master = run([DOVECOT, '-F', '-c', at('dovecot.conf')], {}, { detached: true });
      const isUp = await eventually(() => dovecot.logged(/starting up/) > starts);
      if (!isUp) throw new Error(`Dovecot did not start: ${master.output()}`);
    },
    async kill() {
      signalAll('SIGKILL');
      await master?.finished;
      master = null;
    },
    setFrozen: (isFrozen) => signalAll(isFrozen ? 'SIGSTOP' : 'SIGCONT'),
    logged: (pattern) =>
      readFileSync(at('log'), 'utf8')
        .split('\n')
        .filter((line) => pattern.test(line)).length,
    traffic: (direction) =>
      readdirSync(at('home', 'sessions'))
        .filter((file) => file.endsWith(`.${direction}`))
        .map((file) => readFileSync(at('home', 'sessions', file), 'latin1'))
        .join(''),
    async remove() {
      await dovecot.kill();
      process.off('exit', cleanUp);
      cleanUp();
    },
  };
  await dovecot.start();
  return dovecot;
}
