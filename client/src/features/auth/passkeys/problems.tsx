import type { LoginOptions } from '@shared/schema';
import { browserSupportsWebAuthn } from '@simplewebauthn/browser';
import type { ReactNode } from 'react';
import { errorSentence } from '@/lib/api';
import { useSite } from '@/lib/site';
import { usePasskeyMessages } from './messages';

/** Why no passkey can be made or used on this page, or null if one can. */
export function useObstacle(mode: LoginOptions['passkeys']): ReactNode {
  const t = usePasskeyMessages().obstacles;
  const { publicUrl } = useSite();
  if (mode === 'off') return t.provider;
  if (mode === 'needs_domain') return t.needsDomain;
  if (location.origin === publicUrl) return browserSupportsWebAuthn() ? null : t.oldBrowser;
  return (
    <>
      {t.otherAddress}{' '}
      <a className="link" href={publicUrl + location.pathname}>
        {new URL(publicUrl).host}
      </a>
      .
    </>
  );
}

/** Browsers give one error, on purpose, for a refusal, a timeout and having no passkey. */
export const wasCancelled = ({ name }: Error): boolean => name === 'NotAllowedError' || name === 'AbortError';

export function useProblemSentence(): (error: Error) => string {
  const t = usePasskeyMessages().problems;
  return (error) => {
    if (wasCancelled(error)) return t.cancelled;
    if (error.name === 'InvalidStateError') return t.duplicate;
    if (error.name === 'ConstraintError' || error.name === 'NotSupportedError') return t.unable;
    return errorSentence(error, t.other);
  };
}
