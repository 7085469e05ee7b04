import { DAY_MS } from '@shared/rules/days';
import { MIB } from '@shared/rules/limits';
import * as z from 'zod';
import { expired, type Named, ours } from './names';
import { CHUNK_BYTES, type Source } from './source';
import { blamingStore, listObjects, retrying, type Store } from './store';

export type Copy = Named & { bytes: number };

/** What one request fetches, and so the most that a broken connection costs. */
const RANGE_BYTES = 2 * MIB;

const unfinished = z.object({ Key: z.string(), UploadId: z.string() });
const unfinishedList = z.object({
  ListMultipartUploadsResult: z.object({ Upload: z.union([unfinished, unfinished.array()]) }),
});

/** This site's backups in the store, newest first. */
export async function listCopies(store: Store): Promise<Copy[]> {
  const list = (): ReturnType<typeof listObjects> => retrying(store, () => listObjects(store));
  const objects = await blamingStore(`The store at ${store.name} cannot be read`, list);
  return ours(objects).filter(({ isEncrypted, isWhole }) => isEncrypted && isWhole);
}

/** Read where it is, so that a restore needs no room for a download. */
export function copySource(store: Store, { name, bytes: size }: Copy): Source {
  async function fetchInto(range: Buffer, start: number): Promise<void> {
    const { body } = await store.s3.getObjectRaw(store.prefix + name, false, start, start + range.length);
    let filled = 0;
    for await (const chunk of body ?? []) {
      range.set(chunk, filled);
      filled += chunk.length;
    }
    if (filled < range.length) throw new Error('The answer was cut short');
  }

  // One buffer, handed on in small pieces: large ones that are thrown away pile up before they are collected.
  async function* read(): AsyncGenerator<Buffer> {
    const buffer = Buffer.allocUnsafe(RANGE_BYTES);
    for (let start = 0; start < size; start += RANGE_BYTES) {
      const range = buffer.subarray(0, size - start);
      await blamingStore(`${name} cannot be fetched`, () => retrying(store, () => fetchInto(range, start)));
      for (let at = 0; at < range.length; at += CHUNK_BYTES) yield Buffer.from(range.subarray(at, at + CHUNK_BYTES));
    }
  }
  return { name, size, read };
}

/** The parts that a killed process sent are in no listing of objects, yet are kept and paid for. */
async function abortUnfinished({ s3, prefix }: Store, now: Date): Promise<void> {
  const answer = await s3.listMultipartUploads('/', '', 'GET', { prefix: `${prefix}bastione-` });
  const uploads = [unfinishedList.safeParse(answer).data?.ListMultipartUploadsResult.Upload ?? []].flat();
  const here = uploads.filter(({ Key }) => Key.startsWith(prefix));
  for (const { Key, UploadId, madeAt } of ours(here.map((one) => ({ ...one, name: one.Key.slice(prefix.length) })))) {
    if (now.getTime() - madeAt.getTime() >= DAY_MS) await s3.abortMultipartUpload(Key, UploadId);
  }
}

export async function removeOldCopies(store: Store, now: Date): Promise<void> {
  const old = expired(await listCopies(store), now);
  await blamingStore(`Old copies in ${store.name} cannot be removed`, async () => {
    for (const { name } of old) await retrying(store, () => store.s3.deleteObject(store.prefix + name));
    await abortUnfinished(store, now);
  });
}
