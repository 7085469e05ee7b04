import { isIP } from 'node:net';
import { OTHER } from '@shared/rules/analytics';

const MAX_PAGE_LENGTH = 200;
const MAX_TAG_LENGTH = 100;

const TOKEN_PAGE = /^((?:\/en)?\/(?:booking|interview|offer))\/.+/i;
// A position's slug is long too, but it is made of short lower-case words.
const SECRET_LIKE = /@|%40|[a-z\d]{20}|^(?=.*[A-Z_]).{20}|[\da-f]{8}(-[\da-f]{4}){3}/;

type Tags = { utmSource: string | null; utmMedium: string | null; utmCampaign: string | null };

function reducePath(pathname: string): string {
  const segments = pathname.split('/').filter(Boolean);
  const path = `/${segments.map((segment) => (SECRET_LIKE.test(segment) ? ':token' : segment)).join('/')}`;
  return path.replace(TOKEN_PAGE, '$1/:token').slice(0, MAX_PAGE_LENGTH);
}

function tag(value: string | null): string | null {
  // Mailing tools sometimes put the reader's address in a tag.
  if (value?.includes('@')) return OTHER;
  const text = value?.toLowerCase().slice(0, MAX_TAG_LENGTH) ?? '';
  return text.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ').trim() || null;
}

/** All that is kept of a page's address: its path without anything that may be a secret, and three UTM tags. */
export function reducePage(address: string): Tags & { page: string } {
  const { pathname, searchParams } = new URL(`http://site${address}`);
  return {
    page: reducePath(pathname),
    utmSource: tag(searchParams.get('utm_source')),
    utmMedium: tag(searchParams.get('utm_medium')),
    utmCampaign: tag(searchParams.get('utm_campaign')),
  };
}

/** All that is kept of a referrer: its host. Null for the site itself, and for what is no address. */
export function reduceReferrer(referrer: string | null | undefined, ownHost?: string | null): string | null {
  if (!referrer || !URL.canParse(referrer)) return null;
  const host = new URL(referrer).hostname.toLowerCase().replace(/^www\./, '');
  const name = isIP(host) || host.startsWith('[') ? OTHER : host.slice(0, MAX_TAG_LENGTH);
  return name && name !== ownHost ? name : null;
}
