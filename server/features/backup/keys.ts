import { generateIdentity, identityToRecipient } from 'age-encryption';

/** `identity` is the secret key, for its owner to keep away from the server. `recipient` goes in BACKUP_RECIPIENTS. */
export async function generateKey(): Promise<{ identity: string; recipient: string }> {
  const identity = await generateIdentity();
  return { identity, recipient: await identityToRecipient(identity) };
}
