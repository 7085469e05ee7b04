import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { checkVariables } from '../../platform/config';
import { SetupError } from '../../platform/setup-error';
import { readOld } from './folder';
import { readVariable, type Variables } from './variables';

const VARIABLE_OF_FLAG = {
  domain: 'PUBLIC_URL',
  adminEmail: 'ADMIN_EMAIL',
  smtpUrl: 'SMTP_URL',
  mailFrom: 'MAIL_FROM',
  backupS3Url: 'BACKUP_S3_URL',
  backupRecipients: 'BACKUP_RECIPIENTS',
  backupDir: 'BACKUP_DIR',
  dataDir: 'DATA_DIR',
  databaseUrl: 'DATABASE_URL',
  port: 'PORT',
} as const;

const CADDY_PORTS = [80, 443];

export type Flags = { out: string; force?: boolean; skipChecks?: boolean } & Partial<
  Record<keyof typeof VARIABLE_OF_FLAG | 'cdnRanges' | 'user', string>
>;

type Answers = { variables: Variables; cdnRanges: string[]; user: string | undefined };

function isRange(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/%]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) > 0 && +bits >= 1 && +bits <= (isIP(address) === 4 ? 32 : 128);
}

function readRanges(text = ''): string[] {
  const ranges = text.split(/[\s,]+/).filter(Boolean);
  const wrong = ranges.find((range) => !isRange(range));
  if (!wrong) return ranges;
  throw new SetupError(`--cdn-ranges takes the CDN's own ranges, such as 192.0.2.0/24, and "${wrong}" is not one.`);
}

/** The flags, over what an earlier run wrote: a second run changes only what it is told to. */
export async function readAnswers(flags: Flags, folder: string, oldEnv: string): Promise<Answers> {
  const variables: Variables = parse(oldEnv);
  for (const [flag, name] of Object.entries(VARIABLE_OF_FLAG)) {
    const typed = flags[flag as keyof typeof VARIABLE_OF_FLAG];
    if (typed === undefined) continue;
    const value = readVariable(name, typed);
    variables[name] = value && name.endsWith('_DIR') ? resolve(value) : value;
  }
  // The service will read these from its own folder.
  for (const name of ['DATA_DIR', 'BACKUP_DIR']) variables[name] &&= resolve(folder, variables[name]);
  // An address that served for trying the site out is no answer.
  if (!variables.PUBLIC_URL?.startsWith('https:')) variables.PUBLIC_URL = undefined;
  checkVariables(variables);
  if (CADDY_PORTS.includes(Number(variables.PORT))) {
    throw new SetupError(`Port ${variables.PORT} is Caddy's. Give Bastione another, such as --port 3000.`);
  }

  const oldRanges = /^\s*trusted_proxies (.+)$/m.exec(await readOld(folder, 'Caddyfile'))?.[1];
  const cdnRanges = readRanges(flags.cdnRanges ?? oldRanges?.split(' ').filter(isRange).join(' '));
  if (Number(variables.TRUST_PROXY) > 1 && cdnRanges.length === 0 && flags.cdnRanges === undefined) {
    throw new SetupError('TRUST_PROXY in .env counts a CDN. Give its --cdn-ranges, or --cdn-ranges "" if it is gone.');
  }
  variables.TRUST_PROXY = cdnRanges.length > 0 ? '2' : '1';

  const user = flags.user ?? /^User=(.+)$/m.exec(await readOld(folder, 'bastione.service'))?.[1];
  if (user !== undefined && (user === 'root' || !/^[a-z_][\w.-]{0,31}$/i.test(user))) {
    throw new SetupError('--user must be the name of an account other than root.');
  }
  return { variables, cdnRanges, user };
}
