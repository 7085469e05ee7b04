import * as z from 'zod';
import { MAX_LENGTH } from '../rules/limits';
import { line } from './fields';

const base64Url = (max: number): z.ZodString =>
  z
    .string()
    .max(max)
    .regex(/^[\w-]+$/);

/** WebAuthn allows ids of 1,023 bytes. */
const credentialId = base64Url(1400);
const signedData = base64Url(20_000);

export const passkeyNameForm = z.object({ name: line(MAX_LENGTH.name).min(1) });

/** `credential` is the browser's answer to the options, of which only the parts that are checked are read. */
export const newPasskeyForm = passkeyNameForm.extend({
  credential: z.object({
    id: credentialId,
    response: z.object({ clientDataJSON: signedData, attestationObject: signedData }),
  }),
});
export type NewPasskey = z.output<typeof newPasskeyForm>;

export const passkeySignInForm = z.object({
  id: credentialId,
  response: z.object({
    clientDataJSON: signedData,
    authenticatorData: signedData,
    signature: signedData,
    userHandle: base64Url(100).optional(),
  }),
});
export type PasskeySignIn = z.output<typeof passkeySignInForm>;

export const passkeyRequirementForm = z.object({ required: z.boolean() });

const userVerification = z.literal('required');

/** WebAuthn's PublicKeyCredentialCreationOptionsJSON. */
export const enrolmentOptionsView = z.object({
  challenge: z.string(),
  timeout: z.number(),
  rp: z.object({ id: z.string(), name: z.string() }),
  user: z.object({ id: z.string(), name: z.string(), displayName: z.string() }),
  pubKeyCredParams: z.array(z.object({ type: z.literal('public-key'), alg: z.number() })),
  excludeCredentials: z.array(z.object({ type: z.literal('public-key'), id: z.string() })),
  authenticatorSelection: z.object({
    residentKey: z.literal('required'),
    requireResidentKey: z.literal(true),
    userVerification,
  }),
});
export type EnrolmentOptions = z.output<typeof enrolmentOptionsView>;

/** WebAuthn's PublicKeyCredentialRequestOptionsJSON. It lists no credential, so it says nothing of who is a member. */
export const signInOptionsView = z.object({
  challenge: z.string(),
  timeout: z.number(),
  rpId: z.string(),
  userVerification,
});
export type SignInOptions = z.output<typeof signInOptionsView>;

export const passkeyView = z.object({
  id: z.string(),
  name: z.string(),
  domain: z.string(),
  /** False for one that was made when the site had another domain. */
  worksHere: z.boolean(),
  createdAt: z.date(),
  lastUsedAt: z.date().nullable(),
});
export type PasskeyView = z.output<typeof passkeyView>;

/** `working` counts a member's passkeys for this domain, and `outdated` those for another. */
export const teamPasskeysView = z.object({
  required: z.boolean(),
  members: z.array(z.object({ id: z.string(), name: z.string(), working: z.number(), outdated: z.number() })),
});
export type TeamPasskeys = z.output<typeof teamPasskeysView>;
