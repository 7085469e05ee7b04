import ipaddr from 'ipaddr.js';
import { type AppError, fieldError } from '../../platform/errors';

/** Tailscale uses the carriers' range. Link-local is not here: that is where a cloud hands out the machine's credentials. */
const PRIVATE_RANGES = ['private', 'loopback', 'uniqueLocal', 'carrierGradeNat'];
/** Amazon's and Alibaba's equivalents lie inside those ranges. */
const CREDENTIAL_SERVICES = ['fd00:ec2::254', '100.100.100.200'];
const PUBLIC_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

const PROBLEMS = {
  malformed: {
    it: 'incolla l’indirizzo intero, che inizia con https://',
    en: 'paste the whole address, which starts with https://',
  },
  insecure: {
    it: 'deve iniziare con https://. Per un servizio della tua rete, imposta WEBHOOK_ALLOW_PRIVATE=true sul server.',
    en: 'it must start with https://. For a service on your own network, set WEBHOOK_ALLOW_PRIVATE=true on the server.',
  },
  private: {
    it: 'è un indirizzo privato. Per usarlo, imposta WEBHOOK_ALLOW_PRIVATE=true sul server.',
    en: 'this address is private. To use it, set WEBHOOK_ALLOW_PRIVATE=true on the server.',
  },
  reserved: {
    it: 'è un indirizzo riservato, che nessun webhook può chiamare.',
    en: 'this address is reserved, and no webhook may call it.',
  },
};

type Scope = 'public' | 'private' | 'reserved';

export function scopeOf(ip: string): Scope {
  if (!ipaddr.isValid(ip)) return 'reserved';
  const address = ipaddr.process(ip);
  if (CREDENTIAL_SERVICES.includes(address.toString())) return 'reserved';
  if (PRIVATE_RANGES.includes(address.range())) return 'private';
  const isAllocated = address instanceof ipaddr.IPv4 || address.match(PUBLIC_IPV6);
  return address.range() === 'unicast' && isAllocated ? 'public' : 'reserved';
}

export function mayCall(ip: string, allowPrivate: boolean): boolean {
  const scope = scopeOf(ip);
  return scope === 'public' || (scope === 'private' && allowPrivate);
}

/** What is wrong with an address, as far as can be told without looking its name up. */
export function problemOf(text: string, allowPrivate: boolean): keyof typeof PROBLEMS | null {
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text)) return 'malformed';
  // The parser has already turned every spelling of an IP address into the usual one.
  const { protocol, hostname } = new URL(text);
  const host = /(^|\.)localhost\.?$/.test(hostname) ? '127.0.0.1' : hostname.replace(/^\[|\]$/g, '');
  const scope = ipaddr.isValid(host) ? scopeOf(host) : 'public';
  if (scope === 'reserved') return 'reserved';
  if (allowPrivate) return null;
  if (scope === 'private') return 'private';
  return protocol === 'https:' ? null : 'insecure';
}

const refusal = (problem: keyof typeof PROBLEMS): AppError => fieldError('invalid', 'url', PROBLEMS[problem]);

export function checkedUrl(text: string, allowPrivate: boolean): URL {
  const problem = problemOf(text, allowPrivate);
  if (problem) throw refusal(problem);
  return new URL(text);
}
