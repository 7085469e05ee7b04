import type { Dice } from '../../../server/cli/demo/dice';
import { exchange, type Message, type Reply } from '../wire';
import { badMessage, goodInput, type Input, toMessage } from './inputs';
import { Memory } from './memory';
import { type Operation, readOperations } from './operations';
import { recordWrites } from './writes';

export type Target = { url: string; databaseUrl: string; cookie: string };

export type Outcome = {
  /** Of the spoiled inputs, some of which are odd but acceptable. */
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

const WARM_UP_ROUNDS = 2;
const GOOD_TRIES = 8;

const lastSegment = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
const nameOf = ({ method, path }: Operation): string => `${method} ${path}`;
const collectionOf = (path: string): string => /^\/api\/(?:admin\/)?([\w-]+)/.exec(path)?.[1] ?? '';
const isAccepted = (status: number): boolean => status > 0 && status < 400;

const takesWebhookUrl = ({ path, body }: Operation): boolean =>
  collectionOf(path) === 'webhooks' && body?.properties?.url !== undefined;

/** A route with more to read gets more of the inputs. */
function shareOf({ path, query, body }: Operation): number {
  const fields = Object.keys({ ...query?.properties, ...body?.properties }).length;
  return Math.min(fields, 10) + (body ? 2 : 0) + (path.includes('{') ? 1 : 0.2);
}

function summarize({ method, path, headers, body }: Message, { status, text }: Reply): string {
  const { Cookie: _session, 'User-Agent': _agent, ...shown } = headers;
  const sent = `${method} ${path.slice(0, 200)} ${JSON.stringify(shown)} ${JSON.stringify(body?.toString().slice(0, 600) ?? '')}`;
  return `${status} ${text.slice(0, 200)} for ${sent}`;
}

/**
 * Goes round the routes. Each gets its share of spoiled inputs, until `count` have been refused, and a good one, which
 * keeps rows in every state at hand. Calls go one at a time, so that a write can be laid to the call that was open when it happened.
 */
export async function fuzz({ url, databaseUrl, cookie }: Target, dice: Dice, count: number): Promise<Outcome> {
  const operations = await readOperations(url);
  const readWrites = await recordWrites(databaseUrl);
  const memory = new Memory(dice);
  const lastGood = new Map<Operation, Input>();
  const accepting = new Set<Operation>();
  const calls: Call[] = [];
  const statuses: number[] = [];
  let left = count;
  const self = await exchange(url, { method: 'GET', path: '/api/auth/user', headers: { Cookie: cookie } });
  const ownId: string = JSON.parse(self.text).member.id;
  const endsOwnSession = (operation: Operation, { path }: Message): boolean =>
    operation.path === '/api/admin/team/{id}/sessions' && path.toLowerCase().includes(ownId);

  /** What a POST to `/people/{id}/notes` makes is a note, since notes have routes of their own. */
  function rowsOf({ path }: Operation): string {
    return operations.some((other) => other.path.startsWith(`${path}/{`)) ? lastSegment(path) : collectionOf(path);
  }

  async function call(operation: Operation, message: Message): Promise<number> {
    const from = Date.now();
    const reply = await exchange(url, message);
    const { status, headers, text } = reply;
    calls.push({ from, to: Date.now(), status, summary: isAccepted(status) ? '' : summarize(message, reply) });
    if (!isAccepted(status)) return status;
    accepting.add(operation);
    const isData = headers['content-type']?.includes('json') && !operation.path.endsWith('.json');
    if (isData) memory.learn(rowsOf(operation), JSON.parse(text));
    return status;
  }

  function candidate(operation: Operation): Input {
    const fresh = goodInput(operation, { dice, memory, collection: collectionOf(operation.path) });
    if (takesWebhookUrl(operation)) return { ...fresh, body: { ...(fresh.body as object), url: `${url}/hook` } };
    // A section of the settings is best saved as it was read.
    const asRead = operation.method === 'PUT' && memory.recall(lastSegment(operation.path));
    return asRead && !operation.fileField ? { ...fresh, body: asRead } : fresh;
  }

  async function sendGood(operation: Operation): Promise<void> {
    // Deleting in every round would leave the other routes nothing to work on.
    if (operation.method === 'DELETE' && accepting.has(operation) && dice.chance(0.8)) return;
    for (let tries = 0; tries < GOOD_TRIES; tries++) {
      const good = candidate(operation);
      const message = toMessage(operation, good, cookie);
      if (endsOwnSession(operation, message) || !isAccepted(await call(operation, message))) continue;
      lastGood.set(operation, good);
      if (operation.method !== 'DELETE') memory.learn(collectionOf(operation.path), { id: good.params.id ?? null });
      return;
    }
  }

  async function sendBad(operation: Operation): Promise<void> {
    const fresh = candidate(operation);
    const base = dice.chance(0.5) ? fresh : { ...fresh, body: (lastGood.get(operation) ?? fresh).body };
    const message = badMessage(operation, base, cookie, dice);
    // The server calls a webhook's address, so it is never given one that might lead anywhere but to itself.
    if (takesWebhookUrl(operation) && !message.body?.toString().includes(`"url":"${url}/`)) return;
    if (endsOwnSession(operation, message)) return;
    const status = await call(operation, message);
    statuses.push(status);
    if (!isAccepted(status)) left--;
  }

  for (let round = 0; left > 0; round++) {
    for (const operation of operations) {
      const share = round < WARM_UP_ROUNDS ? 0 : Math.floor(shareOf(operation) + dice.next());
      for (let sent = 0; sent < share && left > 0; sent++) await sendBad(operation);
      await sendGood(operation);
    }
  }

  const ownersOnly = await exchange(url, { method: 'GET', path: '/api/admin/audit', headers: { Cookie: cookie } });
  if (ownersOnly.status !== 200)
    throw new Error('The fuzzer lost its session or its role, so later calls proved nothing.');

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
