import type { DnsRecord } from '@shared/rules/mail-check/result';
import type { Answer, Lookups } from './lookups';
import { isSpf, type Qualifier, readSpf, type SpfTerm } from './spf-record';

export const MAX_SPF_LOOKUPS = 10;

/** A term, the domain whose record holds it, and the term of the checked domain's own record that led there. */
export type Place = { term: SpfTerm; domain: string; via: SpfTerm };

/** What a server that no record lists gets, and the term that says so. Null if a lookup or a macro hides it. */
type Outcome = { qualifier: Qualifier; place?: Place } | null;

export type SpfWalk = {
  outcome: Outcome;
  /** Every record that was read. */
  records: DnsRecord[];
  lookups: number;
  invalid: Place[];
  broken: Place[];
  loops: Place[];
  voids: Place[];
  macros: Place[];
  /** `isDeciding` where the answer could have let everyone in. */
  failures: { name: string; isDeciding: boolean }[];
};

const NEUTRAL: Outcome = { qualifier: '?' };

async function hostsOf(dns: Lookups, { kind }: SpfTerm, name: string): Promise<Answer<unknown>> {
  if (kind === 'mx') return dns.mx(name);
  const answer = await dns.a(name);
  return kind === 'a' && answer.status === 'answered' && answer.records.length === 0 ? dns.aaaa(name) : answer;
}

/**
 * Follows a record as a receiver would for a stranger's server. A receiver stops at the first error; this reads on,
 * so that one check shows every error, and an `+all` that mending them would expose.
 */
export async function walkSpf(dns: Lookups, checked: string, ownTerms: SpfTerm[]): Promise<SpfWalk> {
  const walk: SpfWalk = {
    outcome: null,
    records: [],
    lookups: 0,
    invalid: [],
    broken: [],
    loops: [],
    voids: [],
    macros: [],
    failures: [],
  };

  async function follow(place: Place, name: string, path: string[]): Promise<Outcome> {
    if (path.includes(name)) {
      walk.loops.push(place);
      return null;
    }
    const answer = await dns.txt(name);
    const [record, ...others] = answer.records.filter(isSpf);
    if (answer.status === 'failed') walk.failures.push({ name, isDeciding: true });
    else if (!record || others.length > 0) walk.broken.push(place);
    else {
      if (!walk.records.some((known) => known.name === name)) walk.records.push({ name, value: record });
      return evaluate(readSpf(record), name, [...path, name], place.via);
    }
    return null;
  }

  /** Null unless the term matches every server. */
  async function match(place: Place, path: string[]): Promise<Outcome> {
    const { term, domain } = place;
    const matched = { qualifier: term.qualifier, place };
    if (term.kind === 'all') return matched;
    if (term.kind === 'ip') return term.isEverywhere && term.qualifier === '+' ? matched : null;
    if (term.kind === 'modifier' || term.kind === 'invalid') return null;
    if (++walk.lookups > MAX_SPF_LOOKUPS || term.kind === 'ptr') return null;
    const name = term.target ?? domain;
    if (name.includes('%')) {
      walk.macros.push(place);
      return null;
    }
    if (term.kind === 'redirect') return follow(place, name, path);
    if (term.kind === 'include') {
      const inner = await follow(place, name, path);
      return inner?.qualifier === '+' ? { ...inner, qualifier: term.qualifier } : null;
    }
    const coversEveryone = term.kind === 'exists' || Boolean(term.isEverywhere);
    const { status, records } = await hostsOf(dns, term, name);
    if (status === 'failed') walk.failures.push({ name, isDeciding: coversEveryone });
    else if (records.length === 0) walk.voids.push(place);
    return coversEveryone && records.length > 0 ? matched : null;
  }

  async function evaluate(terms: SpfTerm[], domain: string, path: string[], via?: SpfTerm): Promise<Outcome> {
    const placeOf = (term: SpfTerm): Place => ({ term, domain, via: via ?? term });
    for (const term of terms) if (term.kind === 'invalid') walk.invalid.push(placeOf(term));
    for (const term of terms) {
      const outcome = term.kind === 'redirect' ? null : await match(placeOf(term), path);
      if (outcome) return outcome;
    }
    const redirect = terms.find(({ kind }) => kind === 'redirect');
    return redirect ? match(placeOf(redirect), path) : NEUTRAL;
  }

  walk.outcome = await evaluate(ownTerms, checked, [checked]);
  return walk;
}
