import type { MxRecord } from 'node:dns';
import { Resolver } from 'node:dns/promises';
import { isPublicName } from './public-names';

const MAX_LOOKUPS = 60;
/** Leaves time to answer within eight seconds. */
const DEADLINE_MS = 7500;
/** A question that gets no answer is asked once more, with more patience. */
const TIMEOUTS_MS = [1500, 4000];

/** `no-name` is NXDOMAIN. With `failed`, the empty list says nothing about what the name holds. */
export type Answer<Item> = { status: 'answered' | 'no-name' | 'failed'; records: Item[] };

export type Lookups = {
  /** Each record with its chunks joined. */
  txt(name: string): Promise<Answer<string>>;
  mx(name: string): Promise<Answer<MxRecord>>;
  a(name: string): Promise<Answer<string>>;
  aaaa(name: string): Promise<Answer<string>>;
};

type Question<Item> = (resolver: Resolver, name: string) => Promise<Item[]>;

/** The lookups of one check, which share its limits of number and time. Each question is asked once. */
export function createLookups(servers: string[]): Lookups {
  const endsAt = performance.now() + DEADLINE_MS;
  let used = 0;

  async function ask<Item>(question: Question<Item>, name: string): Promise<Answer<Item>> {
    if (!isPublicName(name)) return { status: 'no-name', records: [] };
    for (const timeout of TIMEOUTS_MS) {
      const left = endsAt - performance.now();
      if (left <= 0 || used === MAX_LOOKUPS) break;
      used++;
      // A shared resolver shortens its timeout after a few quick answers, and would give up on a slow one.
      const resolver = new Resolver({ timeout, tries: 1 });
      if (servers.length > 0) resolver.setServers(servers);
      const deadline = setTimeout(() => resolver.cancel(), left);
      try {
        return { status: 'answered', records: await question(resolver, name) };
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        if (code === 'ENODATA') return { status: 'answered', records: [] };
        if (code === 'ENOTFOUND') return { status: 'no-name', records: [] };
        if (code !== 'ETIMEOUT') break;
      } finally {
        clearTimeout(deadline);
      }
    }
    return { status: 'failed', records: [] };
  }

  function remembered<Item>(question: Question<Item>): (name: string) => Promise<Answer<Item>> {
    const answers = new Map<string, Promise<Answer<Item>>>();
    return (name) => {
      const answer = answers.get(name) ?? ask(question, name);
      answers.set(name, answer);
      return answer;
    };
  }

  return {
    txt: remembered(async (resolver, name) => (await resolver.resolveTxt(name)).map((chunks) => chunks.join(''))),
    mx: remembered((resolver, name) => resolver.resolveMx(name)),
    a: remembered((resolver, name) => resolver.resolve4(name)),
    aaaa: remembered((resolver, name) => resolver.resolve6(name)),
  };
}
