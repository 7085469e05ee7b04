import type { Lookups } from './lookups';
import { readTags, type Tags } from './tags';

const MAX_QUERIES = 8;

export type DmarcRecord = { domain: string; text: string; tags: Tags };

/** What a domain publishes at `_dmarc`: its one record, several that count as none, or attempts that start wrongly. */
type Published = { domain: string; record?: DmarcRecord; several: string[]; misspelt: string[] };

export type DmarcWalk = { failedAt: string } | { applies?: DmarcRecord; seen: Published[] };

export const dmarcName = (domain: string): string => `_dmarc.${domain}`;

export const psdOf = (record?: DmarcRecord): string | undefined => record?.tags.get('psd')?.toLowerCase();

/** The domain, then its parents down to the top level, skipping from a long name to its last seven labels. */
export function namesToAsk(domain: string): string[] {
  const parents = domain.split('.').map((_, index, labels) => labels.slice(index).join('.'));
  return [domain, ...parents.slice(1).slice(1 - MAX_QUERIES)];
}

async function publishedAt(dns: Lookups, domain: string): Promise<Published | null> {
  const { status, records } = await dns.txt(dmarcName(domain));
  if (status === 'failed') return null;
  const texts = records.filter((text) => /^[vV][ \t]*=[ \t]*DMARC1\b/.test(text));
  const [text] = texts;
  return {
    domain,
    record: text && texts.length === 1 ? { domain, text, tags: readTags(text) } : undefined,
    several: texts.length > 1 ? texts : [],
    misspelt: text ? [] : records.filter((other) => /v ?[=:] ?dmarc|\bp=(none|quarantine|reject)/i.test(other)),
  };
}

/** Finds the record that applies to a domain, by the tree walk of RFC 9989. */
export async function walkDmarc(dns: Lookups, domain: string): Promise<DmarcWalk> {
  const seen: Published[] = [];
  for (const name of namesToAsk(domain)) {
    const published = await publishedAt(dns, name);
    if (!published) return { failedAt: dmarcName(name) };
    seen.push(published);
    const { record } = published;
    if (record && (name === domain || psdOf(record) === 'n')) return { applies: record, seen };
    if (psdOf(record) === 'y') {
      const labelsBelow = name.split('.').length + 1;
      const organisation = domain.split('.').slice(-labelsBelow).join('.');
      const own = await publishedAt(dns, organisation);
      return own ? { applies: own.record ?? record, seen } : { failedAt: dmarcName(organisation) };
    }
  }
  return { applies: seen.findLast(({ record }) => record)?.record, seen };
}
