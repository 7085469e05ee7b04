import type { Localized } from '../language';
import { tidyLine } from '../typed-text';

export const MAX_DOMAIN_LENGTH = 253;

export const DOMAIN_PROBLEMS = {
  malformed: {
    it: 'scrivi un dominio, come azienda.it, o un indirizzo email',
    en: 'enter a domain, such as company.com, or an email address',
  },
  ip: {
    it: 'questo è un indirizzo IP: scrivi la parte dopo la @ della tua email',
    en: 'this is an IP address: enter the part of your email address after the @',
  },
  suffix: {
    it: 'non è un dominio pubblico: controlla come finisce (.it, .com…)',
    en: 'this is not a public domain: check how it ends (.com, .it…)',
  },
} satisfies Record<string, Localized>;

const LABEL = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/;

function hostIn(text: string): string {
  const bare = (/<([^<>]*)>/.exec(text)?.[1] ?? text).replace(/^[\s"'“‘«(]+/, '');
  const authority = bare.replace(/^([a-z]+:\/\/|mailto:)/i, '').split(/[/?#]/)[0] ?? '';
  const host = authority.slice(authority.lastIndexOf('@') + 1);
  // Whatever closed the sentence that it was copied from.
  return host.replace(/[\s"'”’»),;.]{1,9}$/, '').trim();
}

/** The domain in what someone typed: a domain, an address or a URL. Whether its ending exists is for the server to say. */
export function readDomain(typed: string): { domain: string } | { problem: keyof typeof DOMAIN_PROBLEMS } {
  const host = hostIn(tidyLine(typed));
  if (/^\[|^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(host)) return { problem: 'ip' };
  let name: string;
  try {
    // The URL parser lowers capitals, encodes accents and drops the port.
    name = new URL(`http://${host}`).hostname;
  } catch {
    return { problem: 'malformed' };
  }
  if (/^[\d.]+$/.test(name)) return { problem: host.includes('.') ? 'ip' : 'malformed' };
  const domain = name.replace(/^(www\.)+(?=.+\.)/, '');
  const labels = domain.split('.');
  const isName = labels.length > 1 && domain.length <= MAX_DOMAIN_LENGTH && labels.every((label) => LABEL.test(label));
  return isName ? { domain } : { problem: 'malformed' };
}
