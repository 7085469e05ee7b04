import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Config, loadConfig } from '../../platform/config';
import { IS_CHECKOUT, PACKAGE_ROOT } from '../../platform/paths';
import { domainsOf } from './caddyfile';
import type { Service } from './service';

const shellWord = (text: string): string => (/^[\w./@-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`);

export function keyNotice(identity: string): string {
  return `This secret key opens your backups. It is shown once, and kept nowhere.
Save it away from this machine, in a password manager.
Without it, no backup can be restored.

${identity}`;
}

/** The folder on the way to `path`, if any, that other users may not enter. */
function closedFolder(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory() && (stats.mode & 0o001) === 0) return path;
  return path === dirname(path) ? undefined : closedFolder(dirname(path));
}

function warnings({ folder, user, isOwnAccount, command }: Service, config: Config): string[] {
  const closed = isOwnAccount ? [] : [...command, dirname(folder), dirname(config.dataDir)].map(closedFolder);
  const trialData = loadConfig({}).dataDir;
  return [
    ...[...new Set(closed)].map(
      (path) =>
        path &&
        `The user ${user} may be unable to enter ${path}. Move what the service needs out of it, to /opt for example, and run setup again.`,
    ),
    trialData !== config.dataDir &&
      existsSync(join(trialData, 'postgres')) &&
      `The site's data will be in ${config.dataDir}. To bring along what is in ${trialData}, back it up and restore it.`,
    !isOwnAccount &&
      existsSync(config.backupDir) &&
      `See that ${user} may write to ${config.backupDir}. Step 3 checks it.`,
    !config.mail && 'No mail server is set, so mail will wait in the outbox. Run setup again to add one.',
    !config.backupStoreUrl && 'No store is set, so backups will not leave this machine. Run setup again to add one.',
  ].filter((warning) => typeof warning === 'string');
}

function accountCommands({ user, isOwnAccount }: Service, { dataDir, backupDir }: Config): string[] {
  // A backup folder that exists may be shared, so its owner is not ours to change.
  const needsOwner = (path: string): boolean => !existsSync(path) || (path === dataDir && !isOwnAccount);
  const folders = [dataDir, backupDir].filter(needsOwner).map(shellWord);
  const own = folders.length > 0 ? [`sudo install -d -o ${user} -m 700 ${folders.join(' ')}`] : [];
  // When a user logs out, systemd deletes their shared memory, which PostgreSQL is using.
  if (isOwnAccount) return [`sudo loginctl enable-linger ${user}`, ...own];
  return [
    `id ${user} || sudo useradd --system --home-dir ${shellWord(dataDir)} --shell /usr/sbin/nologin ${user}`,
    ...own,
    `sudo chown ${user} .env`,
  ];
}

function commandLine({ folder, user, isOwnAccount, command }: Service): string {
  if (isOwnAccount && IS_CHECKOUT && folder === PACKAGE_ROOT) return 'npm run -s cli --';
  return [...(isOwnAccount ? [] : ['sudo', '-u', user]), ...command.map(shellWord)].join(' ');
}

/** What is left to do, as commands for Debian or Ubuntu. */
export function remainingSteps(service: Service, config: Config, hadEnv: boolean): string {
  const bastione = commandLine(service);
  const indented = (lines: string[]): string => lines.map((line) => `   ${line}`).join('\n');
  const start = [
    `cd ${shellWord(service.folder)}`,
    `sudo apt-get install -y caddy${config.databaseUrl ? '' : ' postgresql'}`,
    ...accountCommands(service, config),
    'sudo install -m 644 bastione.service /etc/systemd/system/',
    'sudo install -m 644 --backup=numbered Caddyfile /etc/caddy/',
    'sudo systemctl daemon-reload && sudo systemctl enable bastione',
    'sudo systemctl restart bastione caddy',
  ];
  const mayBeRecovery = hadEnv && config.backupStoreUrl && !existsSync(config.dataDir);
  const paragraphs = [
    `Wrote .env, bastione.service and Caddyfile in ${service.folder}. Keep a copy of .env away from this machine.`,
    ...warnings(service, config).map((warning) => `! ${warning}`),
    `1. Point ${domainsOf(config).join(' and ')} at this machine, and open ports 80 and 443.`,
    `2. Start the site (Debian or Ubuntu). This sets aside any Caddyfile that the machine has:\n\n${indented(start)}`,
    mayBeRecovery &&
      `   To bring back a site from the store, run this before the last line:\n   ${bastione} restore --identity - < KEYFILE`,
    existsSync(join(service.folder, 'compose.yaml')) &&
      '   Or with Docker: docker compose --profile https up -d --build',
    `3. Once ${config.publicUrl} answers, check it and sign in:\n\n${indented([`${bastione} doctor`, `${bastione} login-link`])}`,
  ];
  return `\n${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
