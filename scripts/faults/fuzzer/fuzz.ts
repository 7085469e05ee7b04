import type { Dice } from '../../../server/cli/demo/dice';
import { exchange, type Message, type Reply } from '../wire';
import type { Source } from './good-values';
import { badMessage, goodInput, type Input, toMessage } from './inputs';
import { Memory } from './memory';
import { type Operation, readOperations } from './operations';
import { recordWrites } from './writes';

export type Target = { url: string; databaseUrl: string; cookie: string };

export type Outcome = {
  /** Of the bad inputs. */
  statuses: number[];
  routes: number;
  neverAccepted: string[];
  slowestMs: number;
  /** Calls that got a 5xx or no answer. */
  failures: string[];
  /** Refused calls that left something behind. */
  halfStored: string[];
};

type Call = { summary: string; status: number; from: number; to: number };

const nameOf = ({ method, path }: Operation): string => `${method} ${path}`;
const collectionOf = (path: string): string => /^\/api\/(?:admin\/)?([\w-]+)/.exec(path)?.[1] ?? '';
const isAccepted = (status: number): boolean => status > 0 && status < 400;

/** A route with more to read gets more of the inputs. */
function shareOf({ path, query, body }: Operation): number {
  const fields = Object.keys({ ...query?.properties, ...body?.properties }).length;
  return Math.min(2 * fields, 16) + (body ? 2 : 0) + (path.includes('{') ? 1 : 0.3);
}

function summarize({ method, path, headers, body }: Message, { status, text }: Reply): string {
  const { Cookie: _session, 'User-Agent': _agent, ...shown } = headers;
  const sent = `${method} ${path.slice(0, 200)} ${JSON.stringify(shown)} ${JSON.stringify(body?.toString().slice(0, 600) ?? '')}`;
  return `${status} ${text.slice(0, 200)} for ${sent}`;
}

/**
 * Goes round the routes. Each gets a good input, which keeps rows in every state at hand, and then its share of bad
 * ones. Calls go one at a time, so that a write can be laid to the call that was open when it happened.
 */
export async function fuzz({ url, databaseUrl, cookie }: Target, dice: Dice, count: number): Promise<Outcome> {
  const operations = await readOperations(url);
  const readWrites = await recordWrites(databaseUrl);
  const memory = new Memory(dice);
  const lastGood = new Map<Operation, Input>();
  const accepting = new Set<Operation>();
  const calls: Call[] = [];
  const statuses: number[] = [];

  async function call(operation: Operation, message: Message): Promise<number> {
    const from = Date.now();
    const reply = await exchange(url, message);
    const { status, headers, text } = reply;
    calls.push({ from, to: Date.now(), status, summary: isAccepted(status) ? '' : summarize(message, reply) });
    if (!isAccepted(status)) return status;
    accepting.add(operation);
    const isData = headers['content-type']?.includes('json') && !operation.path.endsWith('.json');
    if (isData) memory.learn(collectionOf(operation.path), JSON.parse(text));
    return status;
  }

  async function visit(operation: Operation, inputs: number): Promise<void> {
    const source: Source = { dice, memory, collection: collectionOf(operation.path) };
    const fresh = goodInput(operation, source);
    // A section of the settings is best saved as it was read.
    const asRead = operation.method === 'PUT' && memory.recall(operation.path.split('/').pop() ?? '');
    const good = asRead && !operation.fileField ? { ...fresh, body: asRead } : fresh;
    for (let left = Math.min(inputs, count - statuses.length); left > 0; left--) {
      const body = (lastGood.get(operation) ?? good).body;
      const base = dice.chance(0.5) ? goodInput(operation, source) : { ...good, body };
      statuses.push(await call(operation, badMessage(operation, base, cookie, dice)));
    }
    // Deleting in every round would leave the other routes nothing to work on.
    if (operation.method === 'DELETE' && accepting.has(operation) && dice.chance(0.8)) return;
    if (isAccepted(await call(operation, toMessage(operation, good, cookie)))) lastGood.set(operation, good);
  }

  for (let round = 0; statuses.length < count; round++) {
    for (const operation of operations) {
      await visit(operation, round < 2 ? 0 : Math.floor(shareOf(operation) / 2 + dice.next()));
    }
  }

  const refused = calls.filter(({ status }) => !isAccepted(status));
  const halfStored = (await readWrites()).flatMap(({ what, at }) => {
    const open = refused.find(({ from, to }) => from + 1 <= at && at < to);
    return open ? `${what} during ${open.summary}` : [];
  });
  return {
    statuses,
    routes: operations.length,
    neverAccepted: operations.filter((operation) => !accepting.has(operation)).map(nameOf),
    slowestMs: Math.max(...calls.map(({ from, to }) => to - from)),
    failures: refused.filter(({ status }) => status === 0 || status >= 500).map(({ summary }) => summary),
    halfStored,
  };
}
