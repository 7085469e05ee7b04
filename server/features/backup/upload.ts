import { createHash } from 'node:crypto';
import { MIB } from '@shared/rules/limits';
import { SetupError } from '../../platform/setup-error';
import { ENCRYPTED_SIGNATURE } from './encryption';
import type { Bytes } from './format';
import { blamingStore, listObjects, retrying, type Store } from './store';

/** The least that S3 allows, to keep memory low. Its 10,000 parts then hold 48 GiB. */
const PART_BYTES = 5 * MIB;

/** Each part is overwritten by the next. */
async function* inParts(bytes: Bytes): AsyncGenerator<Buffer> {
  const part = Buffer.allocUnsafe(PART_BYTES);
  let filled = 0;
  for await (let chunk of bytes) {
    while (chunk.length > 0) {
      const fitting = chunk.subarray(0, PART_BYTES - filled);
      part.set(fitting, filled);
      chunk = chunk.subarray(fitting.length);
      filled = (filled + fitting.length) % PART_BYTES;
      if (filled === 0) yield part;
    }
  }
  if (filled > 0) yield part.subarray(0, filled);
}

/** With this header, the store refuses a part that was changed on its way. */
const checksumOf = (part: Buffer): Record<string, string> => ({
  'content-md5': createHash('md5').update(part).digest('base64'),
});

/** The name appears in the store only once the whole backup is there. Answers its size. */
export async function upload(store: Store, name: string, bytes: Bytes): Promise<number> {
  const { s3 } = store;
  const key = store.prefix + name;
  const what = `The copy to ${store.name} failed`;
  const ask = <Result>(request: () => Promise<Result>): Promise<Result> =>
    blamingStore(what, () => retrying(store, request));

  let uploadId = '';
  let size = 0;
  const parts: { partNumber: number; etag: string }[] = [];
  try {
    for await (const part of inParts(bytes)) {
      if (size === 0 && part.toString('latin1', 0, ENCRYPTED_SIGNATURE.length) !== ENCRYPTED_SIGNATURE) {
        throw new SetupError(`${name} is not an encrypted backup, so it was not copied to the store.`);
      }
      uploadId ||= await ask(() => s3.getMultipartUploadId(key));
      parts.push(
        await ask(() => s3.uploadPart(key, uploadId, part, parts.length + 1, {}, undefined, checksumOf(part))),
      );
      size += part.length;
    }
    if (size === 0) throw new SetupError(`${name} is empty, so it was not copied to the store.`);
    // The answer settles nothing: S3 can report a failure with status 200, and a success can be lost on its way back.
    const refusal = await ask(() => s3.completeMultipartUpload(key, uploadId, parts)).then(
      () => new SetupError(`${what}: the store does not hold all that it was sent.`),
      (error: unknown) => error,
    );
    const kept = await ask(() => listObjects(store));
    if (!kept.some((object) => object.name === name && object.bytes === size)) throw refusal;
    return size;
  } catch (error) {
    if (uploadId) await s3.abortMultipartUpload(key, uploadId).catch(() => {});
    throw error;
  }
}
