import pg from 'pg';
import { LOCAL_HOSTS } from '../config';

export type Protection = 'local' | 'clear' | 'encrypted' | 'verified';

/** Of two parameters with one name, the driver takes the later. */
const adding = (url: string, parameters: string): string => `${url}${url.includes('?') ? '&' : '?'}${parameters}`;

/**
 * The addresses to try for a DATABASE_URL, safest first. Left to itself, the driver uses no TLS unless told to, and
 * will stop checking certificates under `require` in its next major version.
 */
export function addressesToTry(url: string): string[] {
  const given = new URLSearchParams(url.split('?')[1]);
  const mode = given.get('sslmode');
  const authority = given.get('sslrootcert');
  if (given.has('uselibpqcompat')) return [url];
  // To psql this word means the usual authorities, while the driver would look for a file of that name.
  if (authority === 'system') return [adding(url, 'sslrootcert=&sslmode=verify-full')];
  // For providers whose certificates don't name the host.
  if (mode === 'verify-ca' && authority) return [adding(url, 'uselibpqcompat=true')];
  if (mode === 'require' || mode === 'verify-ca' || (mode === 'prefer' && authority)) {
    return [adding(url, 'sslmode=verify-full')];
  }
  const isLeftToUs = mode ? mode === 'prefer' || mode === 'allow' : !given.has('ssl') && isClearOverTcp(url);
  return isLeftToUs ? [adding(url, 'sslmode=no-verify'), adding(url, 'sslmode=disable')] : [url];
}

function isClearOverTcp(url: string): boolean {
  const { host, ssl } = new pg.Client(url);
  return !ssl && !host.startsWith('/');
}

/** What keeps the traffic to one of those addresses from other eyes. */
export function protectionOf(url: string): Protection {
  const client = new pg.Client(url);
  const { host } = client;
  if (host.startsWith('/') || LOCAL_HOSTS.includes(host) || LOCAL_HOSTS.includes(`[${host}]`)) return 'local';
  const ssl = client.ssl as pg.ClientConfig['ssl'];
  if (!ssl) return 'clear';
  return ssl !== true && ssl.rejectUnauthorized === false ? 'encrypted' : 'verified';
}
