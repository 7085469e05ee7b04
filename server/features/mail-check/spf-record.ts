import { isIPv4, isIPv6 } from 'node:net';

export type Qualifier = '+' | '-' | '~' | '?';

export type SpfTerm = {
  /** As written. */
  text: string;
  /** `modifier` is any but `redirect`. None of those bears on the result. */
  kind: 'all' | 'include' | 'a' | 'mx' | 'ptr' | 'exists' | 'ip' | 'redirect' | 'modifier' | 'invalid';
  qualifier: Qualifier;
  /** The domain that it names, in lower case. */
  target?: string;
  /** Its network is the whole internet: a prefix length of 0. */
  isEverywhere?: boolean;
};

export const isSpf = (record: string): boolean => /^v=spf1( |$)/i.test(record);

const MACRO = /%(\{[slodiphv]\d*r?[-.+,/_=]*\}|[%_-])/gi;
const MAX_TERM_LENGTH = 1000;

function isDomainSpec(text: string): boolean {
  const plain = text.replace(MACRO, '\0');
  if (plain.includes('%')) return false;
  if (plain.endsWith('\0')) return true;
  const labels = plain.replace(/\.$/, '').split('.');
  const last = labels.at(-1) ?? '';
  return labels.length > 1 && !labels.includes('') && /^[a-z\d]([a-z\d-]*[a-z\d])?$/i.test(last) && /\D/.test(last);
}

const isPrefix = (digits: string | undefined, max: number): boolean =>
  digits === undefined || (/^(0|[1-9]\d*)$/.test(digits) && Number(digits) <= max);

type Meaning = Omit<SpfTerm, 'text' | 'qualifier'>;

const INVALID: Meaning = { kind: 'invalid' };

const naming = (kind: SpfTerm['kind'], domain: string): Meaning =>
  isDomainSpec(domain) ? { kind, target: domain.toLowerCase().replace(/\.$/, '') } : INVALID;

function readMechanism(text: string): Meaning {
  const [, name = '', rest = ''] = /^([a-z\d]*)(.*)$/.exec(text) ?? [];
  if (name === 'all' || (name === 'ptr' && !rest)) return rest ? INVALID : { kind: name };
  if (name === 'include' || name === 'exists' || name === 'ptr') {
    return rest.startsWith(':') ? naming(name, rest.slice(1)) : INVALID;
  }
  if (name === 'ip4' || name === 'ip6') {
    const [, address = '', prefix] = /^:([\da-f:.]+)(?:\/(\d+))?$/.exec(rest) ?? [];
    const isValid = name === 'ip4' ? isIPv4(address) && isPrefix(prefix, 32) : isIPv6(address) && isPrefix(prefix, 128);
    return isValid ? { kind: 'ip', isEverywhere: prefix === '0' } : INVALID;
  }
  if (name !== 'a' && name !== 'mx') return INVALID;
  const [whole, domain, prefix4, prefix6] = /^(?::(.+?))?(?:\/(\d+))?(?:\/\/(\d+))?$/.exec(rest) ?? [];
  if (whole === undefined || !isPrefix(prefix4, 32) || !isPrefix(prefix6, 128)) return INVALID;
  return { ...(domain ? naming(name, domain) : { kind: name }), isEverywhere: prefix4 === '0' };
}

function readTerm(text: string): SpfTerm {
  if (text.length > MAX_TERM_LENGTH || /[^!-~]/.test(text)) return { text, qualifier: '+', ...INVALID };
  const lower = text.toLowerCase();
  const [, modifier, value = ''] = /^([a-z][\w.-]*)=(.*)$/.exec(lower) ?? [];
  if (modifier === 'redirect') return { text, qualifier: '+', ...naming('redirect', value) };
  if (modifier) return { text, qualifier: '+', kind: 'modifier' };
  const qualifier = /^[-+~?]/.exec(text)?.[0] as Qualifier | undefined;
  return { text, qualifier: qualifier ?? '+', ...readMechanism(lower.slice(qualifier ? 1 : 0)) };
}

/** The terms of a record, by the grammar of RFC 7208. */
export function readSpf(record: string): SpfTerm[] {
  const terms = record.split(' ').slice(1).filter(Boolean).map(readTerm);
  const redirect = terms.find(({ kind }) => kind === 'redirect');
  return terms.map((term) => (term.kind === 'redirect' && term !== redirect ? { ...term, ...INVALID } : term));
}

/** What a term with one of the usual slips was meant to be: a stray comma or quote, `ip:`, a long dash. */
export function mendTerm({ text }: SpfTerm): SpfTerm | null {
  const mended = readTerm(
    Buffer.from(text.slice(0, MAX_TERM_LENGTH), 'latin1')
      .toString()
      .replace(/^["']|["',;]$/g, '')
      .replace(/^[–—]/, '-')
      .replace(/^(ip:|ipv4:|(?=[\d./]+$))/i, 'ip4:')
      .replace(/^ipv6:/i, 'ip6:'),
  );
  return mended.kind === 'invalid' || mended.kind === 'redirect' ? null : mended;
}

/** A record of these terms that is safe to publish: no repeats, nothing that lets everyone in, and one ending. */
export function writeSpf(terms: SpfTerm[]): string {
  const senders = terms.filter(
    ({ kind, qualifier, isEverywhere }) =>
      !['all', 'redirect', 'invalid'].includes(kind) && !(isEverywhere && qualifier === '+'),
  );
  const all = terms.find(({ kind }) => kind === 'all');
  const redirect = all ? undefined : terms.find(({ kind }) => kind === 'redirect');
  const ending = redirect?.text ?? (all?.qualifier === '-' ? '-all' : '~all');
  return ['v=spf1', ...new Set(senders.map(({ text }) => text)), ending].join(' ');
}
