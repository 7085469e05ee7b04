import { unescape as percentDecoded } from 'node:querystring';
import { SetupError } from '../../platform/setup-error';
import { askSecret, askText, type Terminal } from './questions';
import { percentEncode, readVariable } from './variables';

// An address is asked for in parts, so that its secret stays off the screen and nobody has to percent-encode it.

type Labels = { user: string; secret: string; isOptional?: boolean };

async function askCredentials(terminal: Terminal, { user, secret, isOptional }: Labels, last?: URL): Promise<string> {
  const initialValue = percentDecoded(last?.username ?? '');
  const name = await askText(terminal, { message: user, initialValue, isOptional });
  if (!name) return '';
  const typed = await askSecret(terminal, last?.password ? `${secret} (Enter keeps the last one)` : secret);
  const password = percentEncode(typed) || last?.password;
  return `${percentEncode(name)}${password ? `:${password}` : ''}@`;
}

function mailServerOf(typed: string): URL {
  const [, host, port = '587'] = /^(?:smtps?:\/\/)?([\w.-]+|\[[\da-f:]+\])(?::(\d+))?\/?$/i.exec(typed) ?? [];
  const url = `${port === '465' || typed.startsWith('smtps:') ? 'smtps' : 'smtp'}://${host}:${port}`;
  if (host && URL.canParse(url)) return new URL(url);
  throw new SetupError('Give a name and a port, such as smtp.example.com:465.');
}

/** Undefined when the user wants none. `previous` fills the answers in. */
export async function askSmtpUrl(terminal: Terminal, previous?: string): Promise<string | undefined> {
  const last = previous ? new URL(previous) : undefined;
  const typed = await askText(terminal, {
    message: 'Mail server, such as smtp.example.com:465 (blank for none yet)',
    initialValue: last?.host,
    isOptional: true,
    check: mailServerOf,
  });
  if (!typed) return undefined;
  const { protocol, host, search } = last?.host === typed ? last : mailServerOf(typed);
  const labels = { user: 'Its user (blank for none)', secret: 'Its password', isOptional: true };
  return `${protocol}//${await askCredentials(terminal, labels, last)}${host}${search}`;
}

function storeUrlOf(bucket: string, credentials: string): string | undefined {
  const [, scheme = 'https://', place] = /^(\w+:\/\/)?(.*)$/.exec(bucket) ?? [];
  return readVariable('BACKUP_S3_URL', `${scheme}${credentials}${place}`);
}

function checkBucket(typed: string): void {
  try {
    storeUrlOf(typed, 'key:secret@');
  } catch {
    throw new SetupError('Give an address such as https://s3.example.com/bucket/prefix?region=eu-south-1.');
  }
}

export async function askStoreUrl(terminal: Terminal, previous?: string): Promise<string | undefined> {
  // A secret that was written by hand may have a bare slash.
  const encoded = readVariable('BACKUP_S3_URL', previous);
  const last = encoded ? new URL(encoded) : undefined;
  const bucket = await askText(terminal, {
    message: 'S3 bucket for backups, such as https://s3.example.com/bucket?region=eu-south-1 (blank for none yet)',
    initialValue: last && `${last.origin}${last.pathname}${last.search}`,
    isOptional: true,
    check: checkBucket,
  });
  if (!bucket) return undefined;
  for (;;) {
    const credentials = await askCredentials(terminal, { user: 'Its access key', secret: 'Its secret key' }, last);
    if (credentials.includes(':')) return storeUrlOf(bucket, credentials);
  }
}
