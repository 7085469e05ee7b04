import type { LoginOptions } from '@shared/schema';
import { startAuthentication } from '@simplewebauthn/browser';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { api } from '@/lib/api';
import { Button } from '@/ui/button';
import { usePasskeyMessages } from './messages';
import { useObstacle, useProblemSentence, wasCancelled } from './problems';

async function signInWithPasskey(): Promise<void> {
  const optionsJSON = await api('/api/login/passkey/options', { method: 'POST' });
  await api('/api/login/passkey', { body: await startAuthentication({ optionsJSON }) });
}

export function PasskeySignIn({ mode }: { mode: LoginOptions['passkeys'] }): ReactNode {
  const t = usePasskeyMessages().signIn;
  const obstacle = useObstacle(mode);
  const sentenceOf = useProblemSentence();
  const [, navigate] = useLocation();
  const { mutate, error, isPending } = useMutation({
    mutationFn: signInWithPasskey,
    onSuccess: () => navigate('/admin', { replace: true }),
  });
  return (
    <div className="grid grid-cols-1 gap-3 text-base">
      {obstacle ? (
        <p className="text-muted">{obstacle}</p>
      ) : (
        <Button variant={mode === 'required' ? 'primary' : 'secondary'} busy={isPending} onClick={() => mutate()}>
          {t.action}
        </Button>
      )}
      {error && (
        <p role="alert" className="text-danger">
          {wasCancelled(error) ? t.none : sentenceOf(error)}
        </p>
      )}
      {mode === 'required' && <p className="text-muted">{t.required}</p>}
    </div>
  );
}
