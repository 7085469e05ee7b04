import { isIP } from 'node:net';
import type { Config } from '../../../platform/config';
import { AppError } from '../../../platform/errors';

/**
 * The host name that passkeys are made for, or null where there can be none. It comes from `PUBLIC_URL`, so that no
 * proxy or header decides it. Browsers accept no IP address, and a passkey would bypass a provider's own rules.
 */
export function passkeyDomain({ publicUrl, oidc }: Config): string | null {
  const { hostname } = new URL(publicUrl);
  return oidc || isIP(hostname.replace(/^\[|\]$/g, '')) ? null : hostname;
}

export function requirePasskeyDomain(config: Config): string {
  const domain = passkeyDomain(config);
  if (domain) return domain;
  if (config.oidc) {
    throw new AppError('conflict', {
      it: 'Su questo sito si accede con l’account aziendale, non con le passkey.',
      en: 'This site signs you in with your work account, not with passkeys.',
    });
  }
  throw new AppError('conflict', {
    it: 'Le passkey non funzionano su un indirizzo IP: in PUBLIC_URL usa localhost o un dominio.',
    en: 'Passkeys don’t work at an IP address: use localhost or a domain in PUBLIC_URL.',
  });
}
