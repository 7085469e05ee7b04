import type { Config } from '../../platform/config';
import { MIGRATION_FAILED_STATUS } from '../failure';
import type { Service } from './service';

const HOME_FOLDER = /^\/(home|root|run\/user)(\/|$)/;
const SYSTEM_FOLDER = /^\/(usr|etc)\//;

/** systemd expands % in every setting. */
const literal = (text: string): string => text.replaceAll('%', '%%');
const word = (text: string): string => literal(/^[\w./@-]+$/.test(text) ? text : JSON.stringify(text));

export function unitFile({ folder, user, command }: Service, { dataDir, backupDir }: Config): string {
  const [node, program] = command;
  const usesHome = [folder, dataDir, backupDir, ...command].some((path) => HOME_FOLDER.test(path));
  const written = [dataDir, backupDir].filter((path) => SYSTEM_FOLDER.test(path));
  const protections = [
    'NoNewPrivileges=true',
    'ProtectSystem=full',
    ...(usesHome ? [] : ['ProtectHome=true']),
    ...written.map((path) => `ReadWritePaths=${word(`-${path}`)}`),
  ];
  return `[Unit]
Description=Bastione
Wants=network-online.target
After=network-online.target
# Keep trying, however long a disk or a database is away.
StartLimitIntervalSec=0

[Service]
User=${user}
# Bastione reads .env from this folder.
WorkingDirectory=${literal(folder)}
# Run setup again if Node.js or Bastione moves.
ExecStart=${word(node)} ${word(program).replaceAll('$', () => '$$')} start
Restart=always
RestartSec=5
# A migration that failed would fail again, after making one more backup each time.
RestartPreventExitStatus=${MIGRATION_FAILED_STATUS}
# Only Bastione gets the signal: it finishes its requests, and then stops PostgreSQL itself.
KillMode=mixed
TimeoutStopSec=40
${protections.join('\n')}

[Install]
WantedBy=multi-user.target
`;
}
