import { ReadableStream as NodeStream } from 'node:stream/web';
import type { Identity } from 'age-encryption';
import { SetupError } from '../../platform/setup-error';
import type { Bytes } from './format';
import { damaged } from './messages';

export const AGE_SIGNATURE = 'age-encryption.org/';
/** A recipient that no key matches, which age passes over. It tells our files from any other that age made. */
const MARK = 'bastione-backup';
export const ENCRYPTED_SIGNATURE = `${AGE_SIGNATURE}v1\n-> ${MARK}\n`;

export type Key = string | Identity;

const toWeb = (bytes: Bytes): ReadableStream<Uint8Array> => NodeStream.from(bytes) as ReadableStream<Uint8Array>;

/** Also answers this one file's key, with which its writer can read it back. That key is never stored. */
export async function encrypt(plain: Bytes, recipients: string[]): Promise<{ bytes: Bytes; key: Key }> {
  // Loaded only here, to keep it out of every start.
  const { Encrypter, Stanza } = await import('age-encryption');
  const encrypter = new Encrypter();
  let fileKey: Uint8Array | null = null;
  encrypter.addRecipient({
    wrapFileKey(key) {
      fileKey = key;
      return [new Stanza([MARK], new Uint8Array())];
    },
  });
  for (const recipient of recipients) encrypter.addRecipient(recipient);
  return { bytes: await encrypter.encrypt(toWeb(plain)), key: { unwrapFileKey: () => fileKey } };
}

/** A file that is cut short fails only at its end, so trust nothing until all of it has been read. */
export async function* decrypt(encrypted: Bytes, keys: Key[], name: string): AsyncGenerator<Uint8Array> {
  if (keys.length === 0) throw new SetupError(`${name} is encrypted. Add --identity and the file with its secret key.`);
  const { Decrypter } = await import('age-encryption');
  const decrypter = new Decrypter();
  for (const key of keys) decrypter.addIdentity(key);
  try {
    yield* await decrypter.decrypt(toWeb(encrypted));
  } catch (error) {
    const { message, syscall } = error as NodeJS.ErrnoException;
    if (error instanceof SetupError || syscall) throw error;
    if (!message.startsWith('no identity matched')) throw damaged(name);
    throw new SetupError(`${name} was encrypted to another key. Use one that was in BACKUP_RECIPIENTS at the time.`);
  }
}
