import { bech32 } from '@scure/base';

/** How many bytes each kind of age public key has: the classic one, the post-quantum one, and those of hardware keys. */
const KEY_BYTES: Record<string, number> = { age: 32, age1pq: 1216, age1tag: 33, age1tagpq: 1249 };

/** Includes the key's checksum, so that a typing mistake stops the start rather than the night's backup. */
export function isRecipient(text: string): boolean {
  const key = bech32.decodeUnsafe(text, false);
  if (!key || !text.startsWith('age1')) return false;
  return key.prefix in KEY_BYTES && bech32.fromWordsUnsafe(key.words)?.length === KEY_BYTES[key.prefix];
}

export type StoreAddress = {
  accessKeyId: string;
  secretAccessKey: string;
  /** The origin and the bucket. */
  endpoint: string;
  /** Empty, or ends with a slash. */
  prefix: string;
  region: string;
  /** The address without its credentials, to show. */
  name: string;
};

// Not `URL` alone: secrets often have a slash, which it would take for the end of the host.
const STORE_URL = /^(https?:\/\/)([^:@/]+):(.+)@([^@/?#]+\/[\w.-]+)([^@?#]*)(?:\?region=([\w-]+))?$/;

/** Reads `https://KEY:SECRET@host/bucket/prefix?region=…`, or answers null. */
export function parseStoreUrl(text: string): StoreAddress | null {
  const [, scheme, key, secret, bucket, path = '', region = 'us-east-1'] = STORE_URL.exec(text) ?? [];
  if (!key || !secret || /^[^/]/.test(path)) return null;
  try {
    const endpoint = new URL(`${scheme}${bucket}`).href;
    const folders = decodeURIComponent(path).split('/').filter(Boolean);
    return {
      accessKeyId: decodeURIComponent(key),
      secretAccessKey: decodeURIComponent(secret),
      endpoint,
      prefix: folders.map((folder) => `${folder}/`).join(''),
      region,
      name: [endpoint, ...folders].join('/'),
    };
  } catch {
    return null;
  }
}
