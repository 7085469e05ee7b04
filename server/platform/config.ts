import { isIPv4, isIPv6 } from 'node:net';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { email } from '@shared/forms/fields';
import * as z from 'zod';
import { isRecipient, parseStoreUrl } from './backup-config';
import { IS_CHECKOUT, PACKAGE_ROOT } from './paths';
import { SetupError } from './setup-error';

export type Config = {
  port: number;
  host: string;
  /** An origin, with no trailing slash. */
  publicUrl: string;
  isLocal: boolean;
  isHttps: boolean;
  databaseUrl: string | null;
  dataDir: string;
  backupDir: string;
  /** age public keys. With none, backups are not encrypted. */
  backupRecipients: string[];
  backupStoreUrl: string | null;
  /** The private cluster always does. A database in DATABASE_URL does once its backups have somewhere to go. */
  backsUpNightly: boolean;
  adminEmail: string;
  sessionSecret: string | null;
  oidc: { issuer: string; clientId: string; clientSecret: string; trustEmail: boolean } | null;
  mail: { smtpUrl: string; from: string } | null;
  /** Client credentials, for the SMTP and IMAP addresses that have a user and no password. */
  mailOAuth: { tokenUrl: string; clientId: string; clientSecret: string; scope: string } | null;
  /** The mailboxes to read. Each address has a user, and may have a password. */
  imapUrls: string[];
  busyCalendarUrls: string[];
  /** Resolvers for the mail check. With none, the machine's. */
  dnsServers: string[];
  webhookAllowPrivate: boolean;
  trustProxy: number;
  countryHeader: string | null;
  logLevel: string;
};

export const LOCAL_HOSTS = ['localhost', '127.0.0.1', '[::1]'];

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

const hasProtocol = (text: string, protocol: RegExp): boolean =>
  URL.canParse(text) && protocol.test(new URL(text).protocol.slice(0, -1));
const isLocalUrl = (text: string): boolean => URL.canParse(text) && LOCAL_HOSTS.includes(new URL(text).hostname);
const isSecureUrl = (text: string): boolean => hasProtocol(text, isLocalUrl(text) ? /^https?$/ : /^https$/);
const isOrigin = (text: string): boolean =>
  hasProtocol(text, /^https?$/) && new URL(text).href === `${new URL(text).origin}/`;
const isSender = (text: string): boolean => email.safeParse(/^[^<>\r\n]*<(.+)>$/.exec(text)?.[1] ?? text).success;

function isMailbox(text: string): boolean {
  if (!hasProtocol(text, /^imaps?$/)) return false;
  const { username, pathname, search, hash } = new URL(text);
  return username !== '' && pathname.length <= 1 && search + hash === '';
}

function isDnsServer(text: string): boolean {
  const [, v6 = '', v4 = '', port = '53'] = /^(?:\[(.+)\]|([\d.]+))(?::(\d+))?$/.exec(text) ?? [];
  return isIPv6(text) || ((isIPv6(v6) || isIPv4(v4)) && +port >= 1 && +port <= 65_535);
}

const text = (isValid: (value: string) => boolean, expected: string): z.ZodString =>
  z.string().refine(isValid, expected);
const whole = (min: number, max: number): z.ZodType<number, string> =>
  text(
    (value) => /^\d+$/.test(value) && +value >= min && +value <= max,
    `a whole number from ${min} to ${max}`,
  ).transform(Number);

const environment = z.object({
  PORT: whole(1, 65_535).default(3000),
  HOST: text((value) => /^[\w.:-]+$/.test(value), 'a host name or an IP address').default('127.0.0.1'),
  PUBLIC_URL: text(isOrigin, 'an address with no path, such as https://www.example.com').optional(),
  DATABASE_URL: text(
    (value) => /^postgres(ql)?:\/\//.test(value),
    'an address such as postgres://user:password@host/database',
  ).optional(),
  DATA_DIR: z.string().optional(),
  BACKUP_DIR: z.string().optional(),
  BACKUP_RECIPIENTS: z
    .string()
    .transform((value) => value.split(/[\s,]+/))
    .refine(
      (keys) => keys.every(isRecipient),
      'age public keys, copied exactly and separated by spaces. They start with age1; keep the secret key off this machine',
    )
    .default([]),
  BACKUP_S3_URL: text(
    (value) => parseStoreUrl(value) !== null,
    'an address such as https://KEY:SECRET@host/bucket/prefix?region=eu-south-1',
  ).optional(),
  ADMIN_EMAIL: text((value) => email.safeParse(value).success, 'an e-mail address').optional(),
  SESSION_SECRET: text((value) => value.length >= 16, 'at least 16 characters long').optional(),
  OIDC_ISSUER: text(isSecureUrl, 'an https address').optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_TRUST_EMAIL: z.stringbool('true or false').default(false),
  SMTP_URL: text((value) => hasProtocol(value, /^smtps?$/), 'an address such as smtp://127.0.0.1:2525').optional(),
  MAIL_FROM: text(isSender, 'an address, such as Bastione <info@example.com>').optional(),
  MAIL_OAUTH_TOKEN_URL: text(
    isSecureUrl,
    'an https address, such as https://login.microsoftonline.com/TENANT_ID/oauth2/v2.0/token',
  ).optional(),
  MAIL_OAUTH_CLIENT_ID: z.string().optional(),
  MAIL_OAUTH_CLIENT_SECRET: z.string().optional(),
  MAIL_OAUTH_SCOPE: z.string().default('https://outlook.office365.com/.default'),
  IMAP_URL: z
    .string()
    .transform((value) => value.split(/\s+/))
    .refine(
      (urls) => urls.every(isMailbox),
      'addresses such as imaps://user:password@host, separated by spaces, with user and password percent-encoded',
    )
    .default([]),
  BUSY_CALENDAR_URLS: z
    .string()
    .transform((value) => value.split(/\s+/))
    .refine(
      (urls) => urls.every((url) => hasProtocol(url, /^(https?|webcals?)$/)),
      'https or webcal addresses, separated by spaces',
    )
    .default([]),
  DNS_SERVERS: z
    .string()
    .transform((value) => value.split(/\s+/))
    .refine(
      (servers) => servers.every(isDnsServer),
      'IP addresses, such as 127.0.0.1:53 or [::1]:53, separated by spaces',
    )
    .default([]),
  WEBHOOK_ALLOW_PRIVATE: z.stringbool('true or false').default(false),
  TRUST_PROXY: whole(0, 10).default(0),
  COUNTRY_HEADER: text((value) => /^[\w-]+$/.test(value), 'a header name, such as CF-IPCountry').optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, `one of ${LOG_LEVELS.join(', ')}`).default('info'),
});
type Environment = z.output<typeof environment>;

/** Microsoft Entra's issuers for every tenant, and for all personal accounts, which it also knows by this GUID. */
const SHARED_ISSUER = /^\/+(common|organizations|consumers|9188040d-6c67-4c5b-b112-36a304b66dad)(\/|$)/i;

function readOidc(env: Environment): Config['oidc'] {
  const { OIDC_ISSUER: issuer, OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = env;
  if (issuer && env.OIDC_TRUST_EMAIL && SHARED_ISSUER.test(new URL(issuer).pathname)) {
    throw new SetupError(
      'OIDC_ISSUER must name one tenant when OIDC_TRUST_EMAIL is true, as in https://login.microsoftonline.com/TENANT_ID/v2.0. With a shared issuer, anyone could claim the address in ADMIN_EMAIL.',
    );
  }
  if (issuer && clientId && clientSecret) return { issuer, clientId, clientSecret, trustEmail: env.OIDC_TRUST_EMAIL };
  const missing = (['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET'] as const).filter((name) => !env[name]);
  if (missing.length === 3) return null;
  throw new SetupError(`${missing.join(' and ')} must be set too, to sign in with OIDC.`);
}

function readMailOAuth(env: Environment): Config['mailOAuth'] {
  const {
    MAIL_OAUTH_TOKEN_URL: tokenUrl,
    MAIL_OAUTH_CLIENT_ID: clientId,
    MAIL_OAUTH_CLIENT_SECRET: clientSecret,
  } = env;
  if (tokenUrl && clientId && clientSecret) return { tokenUrl, clientId, clientSecret, scope: env.MAIL_OAUTH_SCOPE };
  const names = ['MAIL_OAUTH_TOKEN_URL', 'MAIL_OAUTH_CLIENT_ID', 'MAIL_OAUTH_CLIENT_SECRET'] as const;
  const missing = names.filter((name) => !env[name]);
  if (missing.length === names.length) return null;
  throw new SetupError(`${missing.join(' and ')} must be set too, to sign in to the mail server with OAuth.`);
}

function defaultDataDir(): string {
  return IS_CHECKOUT ? join(PACKAGE_ROOT, '.data') : join(homedir(), '.local', 'share', 'bastione');
}

/** Judges each variable by itself. A blank one counts as unset, and no message repeats a value. */
export function checkVariables(variables: NodeJS.ProcessEnv): Environment {
  const given = Object.entries(variables).map(([name, value]) => [name, value?.trim() || undefined]);
  const parsed = environment.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    throw new SetupError(
      parsed.error.issues.map(({ path, message }) => `${String(path[0])} must be ${message}.`).join('\n'),
    );
  }
  return parsed.data;
}

/** The one reader of the environment. */
export function loadConfig(variables: NodeJS.ProcessEnv = process.env): Config {
  const env = checkVariables(variables);
  const publicUrl = new URL(env.PUBLIC_URL ?? `http://localhost:${env.PORT}`).origin;
  const isLocal = isLocalUrl(publicUrl);
  if (!isLocal && !env.ADMIN_EMAIL) throw new SetupError('ADMIN_EMAIL must be set when PUBLIC_URL is not local.');
  if (env.BACKUP_S3_URL && env.BACKUP_RECIPIENTS.length === 0) {
    throw new SetupError('BACKUP_RECIPIENTS must be set when BACKUP_S3_URL is: no backup leaves unencrypted.');
  }
  const adminEmail = (env.ADMIN_EMAIL ?? 'admin@example.com').toLowerCase();
  const dataDir = resolve(env.DATA_DIR ?? defaultDataDir());

  return {
    port: env.PORT,
    host: env.HOST,
    publicUrl,
    isLocal,
    isHttps: publicUrl.startsWith('https:'),
    databaseUrl: env.DATABASE_URL ?? null,
    dataDir,
    backupDir: resolve(env.BACKUP_DIR ?? join(dataDir, 'backups')),
    backupRecipients: env.BACKUP_RECIPIENTS,
    backupStoreUrl: env.BACKUP_S3_URL ?? null,
    backsUpNightly: !env.DATABASE_URL || Boolean(env.BACKUP_DIR ?? env.BACKUP_S3_URL),
    adminEmail,
    sessionSecret: env.SESSION_SECRET ?? null,
    oidc: readOidc(env),
    mail: env.SMTP_URL ? { smtpUrl: env.SMTP_URL, from: env.MAIL_FROM ?? adminEmail } : null,
    mailOAuth: readMailOAuth(env),
    imapUrls: env.IMAP_URL,
    busyCalendarUrls: env.BUSY_CALENDAR_URLS,
    dnsServers: env.DNS_SERVERS,
    webhookAllowPrivate: env.WEBHOOK_ALLOW_PRIVATE,
    trustProxy: env.TRUST_PROXY,
    countryHeader: env.COUNTRY_HEADER?.toLowerCase() ?? null,
    logLevel: env.LOG_LEVEL,
  };
}
