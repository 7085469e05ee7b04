import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { generateIdentity, identityToRecipient } from 'age-encryption';
import { SetupError } from '../../platform/setup-error';
import { blameFile } from './messages';

const SECRET_KEY = /AGE-SECRET-KEY-[\w-]+/gi;

/** `identity` is the secret key, for its owner to keep away from the server. `recipient` goes in BACKUP_RECIPIENTS. */
export async function generateKey(): Promise<{ identity: string; recipient: string }> {
  const identity = await generateIdentity();
  return { identity, recipient: await identityToRecipient(identity) };
}

/** The secret keys in a file, whatever surrounds them. `-` is standard input, which leaves the key on no disk. */
export async function readIdentities(path: string): Promise<string[]> {
  if (path.match(SECRET_KEY)) {
    throw new SetupError('--identity takes the name of a file with the key in it, or - to read the key from input.');
  }
  const name = path === '-' ? 'The input' : path;
  const bytes = await (path === '-' ? buffer(process.stdin) : readFile(path)).catch((error: unknown) => {
    throw blameFile(error, `${name} cannot be read`);
  });
  // Keys are ASCII, so without its zero bytes a file in UTF-16 reads like any other.
  const text = bytes.toString('latin1').replaceAll('\0', '');
  const identities = (text.match(SECRET_KEY) ?? []).map((key) => key.toUpperCase());
  if (/age-encryption\.org|BEGIN AGE ENCRYPTED/.test(text) && identities.length === 0) {
    throw new SetupError(`${name} is itself encrypted. Open it with age --decrypt, and pipe that to --identity -.`);
  }
  if (identities.length === 0) {
    throw new SetupError(`${name} holds no secret key. One starts with AGE-SECRET-KEY-; age1… is the public half.`);
  }
  await Promise.all(identities.map(identityToRecipient)).catch(() => {
    throw new SetupError(`${name} holds a key that is cut short or mistyped. Copy it again, on one line.`);
  });
  return identities;
}
