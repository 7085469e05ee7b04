import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { S3mini } from 's3mini';
import { parseStoreUrl } from '../../platform/backup-config';
import { SetupError } from '../../platform/setup-error';

export type Store = { s3: S3mini; prefix: string; name: string; attempts: number; signal?: AbortSignal };
type Patience = { signal?: AbortSignal; timeoutMs?: number; attempts?: number };

/** A self-hosted store can take 15 seconds over its first writes to a new bucket. */
const CHECK_TIMEOUT_MS = 30_000;
/** For one request, which carries a part of a backup at most. */
const REQUEST_TIMEOUT_MS = 300_000;
const ATTEMPTS = 5;
const FIRST_PAUSE_MS = 500;

const REFUSALS: Record<string, string> = {
  AccessDenied: 'the key is wrong, or may not list, read, write and delete there',
  AuthorizationHeaderMalformed: 'the region is wrong, so end the address with ?region= and the bucket’s',
  InvalidAccessKeyId: 'it does not know the key',
  NoSuchBucket: 'there is no such bucket',
  PermanentRedirect: 'the bucket is at another host or in another region',
  RequestTimeTooSkewed: 'this machine’s clock is wrong',
  SignatureDoesNotMatch: 'the secret or the region is wrong',
};

/** `fetch` copies a body of bytes, and again in case of a redirect. Over many parts, the copies pile up in memory. */
function uncopied(bytes: Uint8Array): RequestInit & { duplex: 'half' } {
  const body = new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  return { body, duplex: 'half', redirect: 'error', window: null };
}

export function openStore(
  url: string,
  { signal, timeoutMs = REQUEST_TIMEOUT_MS, attempts = ATTEMPTS }: Patience = {},
): Store {
  const address = parseStoreUrl(url);
  if (!address) throw new SetupError('The store’s address must be like https://KEY:SECRET@host/bucket/prefix.');
  const { prefix, name, ...access } = address;
  const send: typeof fetch = (input, init) => {
    const timeout = AbortSignal.timeout(timeoutMs);
    return fetch(input, {
      ...init,
      redirect: 'manual',
      signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      ...(init?.body instanceof Uint8Array && uncopied(init.body)),
    });
  };
  return { s3: new S3mini({ ...access, fetch: send }), prefix, name, attempts, signal };
}

/** Anything but a refusal that names a mistake of ours. */
function mayPass(error: unknown): boolean {
  const { status = 500, serviceCode = '' } = error as { status?: number; serviceCode?: string };
  const isPassing =
    status >= 500 || [408, 429].includes(status) || ['RequestTimeout', 'BadDigest'].includes(serviceCode);
  return isPassing && !(error instanceof SetupError);
}

/** Makes one request, and again after ever longer pauses while it fails for a reason that may pass. */
export async function retrying<Result>({ attempts, signal }: Store, request: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await request();
    } catch (error) {
      if (attempt >= attempts || !mayPass(error)) throw error;
      await sleep(FIRST_PAUSE_MS * 2 ** (attempt - 1), undefined, { signal });
    }
  }
}

/** Never the store's own words, which can repeat the key and the signature. */
function causeOf(error: unknown): string {
  const { status, serviceCode, code, cause, name } = error as Error & {
    status?: number;
    serviceCode?: string;
    code?: unknown;
  };
  if (status)
    return `${REFUSALS[serviceCode ?? ''] ?? 'it refused'} (HTTP ${status}${serviceCode ? `, ${serviceCode}` : ''})`;
  if (name === 'TimeoutError') return 'it did not answer in time';
  if (cause) return causeOf(cause);
  return typeof code === 'string' ? `the connection failed (${code})` : 'its answer is not that of an S3 store';
}

/** Runs `work`, and words a failure as a sentence that starts with `what`. */
export async function blamingStore<Result>(what: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`${what}: ${causeOf(error)}.`);
  }
}

/** The objects that may be ours, by their names without the prefix. */
export async function listObjects({ s3, prefix, name }: Store): Promise<{ name: string; bytes: number }[]> {
  const objects = await s3.listObjects('/', `${prefix}bastione-`);
  if (!objects) throw new SetupError(`The store at ${name} cannot be used: ${REFUSALS.NoSuchBucket}.`);
  return objects.map(({ Key, Size }) => ({ name: Key.slice(prefix.length), bytes: Size }));
}

/** Lists, writes, reads and deletes, as backups will. Throws a SetupError that names the cause and no secret. */
export async function checkStore(url: string): Promise<void> {
  const store = openStore(url, { timeoutMs: CHECK_TIMEOUT_MS });
  const key = `${store.prefix}bastione-check-${randomUUID()}`;
  await blamingStore(`The store at ${store.name} cannot be used`, async () => {
    await listObjects(store);
    await store.s3.putObject(key, key);
    const content = await store.s3.getObject(key).finally(() => store.s3.deleteObject(key));
    if (content !== key) throw new SetupError(`The store at ${store.name} did not give back what it was given.`);
  });
}
