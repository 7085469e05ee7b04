import { domainToASCII } from 'node:url';
import { tidyEmail } from '@shared/rules/typed-text';
import { checkVariables } from '../../platform/config';
import { SetupError } from '../../platform/setup-error';

/** What `.env` will hold. */
export type Variables = Record<string, string | undefined>;

const HOST_NAME = /^(?=.{4,253}$)([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]{0,61}[a-z\d]$/;

/** Takes a domain as people type or paste it: with a scheme, capitals, accents or a final slash. */
function publicUrlOf(typed: string): string {
  const name = typed.replace(/^https?:\/\/|\.?\/?$/gi, '');
  const domain = /[/\\?#]/.test(name) ? '' : domainToASCII(name);
  if (HOST_NAME.test(domain)) return `https://${domain}`;
  throw new SetupError('The domain must be a name such as www.example.com, with no port or path.');
}

export function percentEncode(text: string): string {
  return encodeURIComponent(text).replaceAll("'", '%27');
}

/** Text that does not decode, such as `50%de`, was never encoded, so each % in it is its own. */
function encodeOnce(text: string): string {
  try {
    return percentEncode(decodeURIComponent(text));
  } catch {
    return percentEncode(text);
  }
}

/** Encodes a user and a password that were pasted into an address as they are. Encoded ones keep their meaning. */
function encodeCredentials(url: string): string {
  const [, scheme, user = '', password = '', rest] = /^(\w+:\/\/)([^:/]*):(.*)@([^@]+)$/.exec(url) ?? [];
  // After a port or a host, a path and a query, the last @ belongs to a parameter.
  const isInQuery = /(^\d+|[@\]][^/@]*)\/[^?]*\?\w+=/.test(password);
  if (!scheme || isInQuery) return url;
  return `${scheme}${encodeOnce(user)}:${encodeOnce(password)}@${rest}`;
}

const TIDY: Record<string, (typed: string) => string> = {
  PUBLIC_URL: publicUrlOf,
  ADMIN_EMAIL: tidyEmail,
  SMTP_URL: encodeCredentials,
  DATABASE_URL: encodeCredentials,
  BACKUP_S3_URL: encodeCredentials,
};

/** The value to write for an answer, or a SetupError that says what is expected. A blank answer is no value. */
export function readVariable(name: string, typed = ''): string | undefined {
  if (typed.trim() === '') return undefined;
  const value = TIDY[name]?.(typed.trim()) ?? typed.trim();
  checkVariables({ [name]: value });
  return value;
}
