import type { NewPasskey, PasskeySignIn, passkeys } from '@shared/schema';
import type { Context } from '../../../platform/context';
import { isDatabaseUnavailable } from '../../../platform/database';
import { spendChallenge } from './challenges';
import { requirePasskeyDomain } from './relying-party';

type Key = Pick<typeof passkeys.$inferSelect, 'credentialId' | 'publicKey' | 'counter'>;

/** Ed25519, ES256 and RS256, by their COSE numbers. */
export const ALGORITHMS = [-8, -7, -257];

/** The id under which an authenticator keeps a member's passkey. */
export const userHandleOf = (memberId: string): string => Buffer.from(memberId).toString('base64url');

function expectations(ctx: Context, memberId: string | null) {
  return {
    expectedChallenge: (challenge: string) => spendChallenge(ctx, challenge, memberId),
    expectedOrigin: ctx.config.publicUrl,
    expectedRPID: requirePasskeyDomain(ctx.config),
    requireUserVerification: true,
  };
}

function asCredential<Response>(id: string, response: Response) {
  return { id, rawId: id, type: 'public-key' as const, clientExtensionResults: {}, response };
}

/** The library throws at any answer that it refuses. Its messages quote the answer, so they stay out of the log. */
async function orNull<Result>(verify: () => Promise<Result | null>): Promise<Result | null> {
  try {
    return await verify();
  } catch (error) {
    if (isDatabaseUnavailable(error)) throw error;
    return null;
  }
}

/**
 * Any make of authenticator will do, so its certificates are dropped unread. Checking them would have the server fetch
 * revocation lists from addresses that the sender chose.
 */
async function withoutAttestation(attestationObject: string): Promise<string> {
  const { isoBase64URL, isoCBOR } = await import('@simplewebauthn/server/helpers');
  const parts = isoCBOR.decodeFirst<Map<string, string | Map<string, string>>>(
    isoBase64URL.toBuffer(attestationObject),
  );
  return isoBase64URL.fromBuffer(isoCBOR.encode(parts.set('fmt', 'none').set('attStmt', new Map())));
}

/** The new key, or null if the answer is refused. The library loads on first use, to keep the start quick. */
export async function verifyEnrolment(
  ctx: Context,
  memberId: string,
  { id, response }: NewPasskey['credential'],
): Promise<Key | null> {
  const expected = expectations(ctx, memberId);
  const { verifyRegistrationResponse } = await import('@simplewebauthn/server');
  return orNull(async () => {
    const attestationObject = await withoutAttestation(response.attestationObject);
    const { registrationInfo } = await verifyRegistrationResponse({
      ...expected,
      supportedAlgorithmIDs: ALGORITHMS,
      response: asCredential(id, { ...response, attestationObject }),
    });
    const key = registrationInfo?.credential;
    return key?.id === id ? { credentialId: id, publicKey: Buffer.from(key.publicKey), counter: key.counter } : null;
  });
}

/** The key's new counter, or null if the answer is refused. */
export async function verifySignIn(ctx: Context, key: Key, { id, response }: PasskeySignIn): Promise<number | null> {
  const expected = expectations(ctx, null);
  const { verifyAuthenticationResponse } = await import('@simplewebauthn/server');
  return orNull(async () => {
    const { verified, authenticationInfo } = await verifyAuthenticationResponse({
      ...expected,
      credential: { id: key.credentialId, publicKey: new Uint8Array(key.publicKey), counter: key.counter },
      response: asCredential(id, response),
    });
    return verified ? authenticationInfo.newCounter : null;
  });
}
