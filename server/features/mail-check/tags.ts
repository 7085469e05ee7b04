export type Tags = Map<string, string>;

/** The `name=value; …` lists of DMARC, DKIM, MTA-STS and TLS-RPT. Of two tags with one name, the first counts. */
export function readTags(record: string): Tags {
  const tags: Tags = new Map();
  for (const part of record.split(';')) {
    const [before = '', ...after] = part.split('=');
    const name = before.trim().toLowerCase();
    if (after.length > 0 && /^[a-z]\w*$/.test(name) && !tags.has(name)) tags.set(name, after.join('=').trim());
  }
  return tags;
}

/** The record with these tags set, or removed where the value is null. `v` and `p` lead, as older receivers require. */
export function withTags(tags: Tags, changes: Record<string, string | null>): string {
  const changed = new Map([['v', null], ['p', null], ...tags, ...Object.entries(changes)]);
  return [...changed].flatMap(([name, value]) => (value === null ? [] : `${name}=${value}`)).join('; ');
}
