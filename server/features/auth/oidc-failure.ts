import { ClientError } from 'openid-client';

/** A failure whose message is ours, and so is safe to log. */
export class SignInRefused extends Error {}

/** The provider vouched for nobody whose address can be relied on. */
export class UnverifiedAddress extends SignInRefused {}

type Details = { code?: unknown; error?: unknown; error_description?: unknown; status?: unknown; cause?: unknown };

const matchIn = (value: unknown, pattern: RegExp): string | undefined => pattern.exec(String(value ?? ''))?.[0];

/**
 * Why a sign-in failed, for the log. A provider's description can name the user, and a callback's parameters are
 * anyone's to write, so only their codes are kept.
 */
export function failureReason(error: unknown): string {
  const parts: unknown[] = [];
  let isLibraryWording = false;
  for (let link = error; link && typeof link === 'object'; link = (link as Details).cause) {
    const { code, error: oauthError, error_description: description, status } = link as Details;
    const isOwnWording = link instanceof SignInRefused || link instanceof ClientError;
    parts.push(
      link instanceof Error && (isOwnWording || (isLibraryWording && matchIn(code, /^OAUTH_/))) && link.message,
      matchIn(oauthError, /^[a-z_]{1,50}$/),
      // Microsoft Entra says what is wrong, such as an expired secret, only by this number.
      matchIn(description, /AADSTS\d{1,10}/),
      typeof status === 'number' && `HTTP ${status}`,
      matchIn(code, /^[A-Z][A-Z_\d]+$/),
    );
    isLibraryWording = link instanceof ClientError;
  }
  return [...new Set(parts.filter(Boolean))].join('; ') || 'unknown';
}
