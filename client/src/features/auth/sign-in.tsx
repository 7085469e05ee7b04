import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useSearchParams } from 'wouter';
import { userQuery } from '@/lib/user';
import { LinkButton } from '@/ui/button';
import { ErrorState, LoadingState } from '@/ui/states';
import { loginOptionsQuery } from './api';
import { useAuthMessages } from './messages';
import { PasskeySignIn } from './passkeys/passkey-sign-in';
import { watchForSignOut } from './sign-out';
import { useLinkSignIn } from './use-link-sign-in';

function Command({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <div className="mt-4">
      <p className="mb-1.5 text-sm text-muted">{label}</p>
      <code className="block select-all rounded-control border bg-surface px-3 py-2.5 text-sm">{children}</code>
    </div>
  );
}

/** The ways in that this installation offers. `byMail` is shown when a link can be mailed. */
export function SignIn({ byMail }: { byMail?: ReactNode }): ReactNode {
  const t = useAuthMessages();
  const link = useLinkSignIn();
  const options = useQuery(loginOptionsQuery);
  const { data: user } = useQuery({ ...userQuery, staleTime: 0, enabled: !link.isBusy });
  const [params] = useSearchParams();
  const problem = params.get('error');
  useEffect(() => {
    if (user) watchForSignOut();
  }, [user]);

  if (link.isBusy || options.isPending) return <LoadingState label={t.checking} />;
  return (
    <div className="mt-8 grid grid-cols-1 gap-8">
      {link.error && <ErrorState error={link.error} onRetry={link.retry} />}
      {options.error && <ErrorState error={options.error} onRetry={options.refetch} />}
      {(problem === 'unverified' || problem === 'provider') && (
        <p role="alert" className="rounded-panel border border-danger p-5 text-base">
          {t.errors[problem]}
        </p>
      )}
      {user && (
        <div className="flex flex-wrap gap-3">
          <p className="w-full text-base">{t.signedIn(user.email)}</p>
          {user.isAdmin && <LinkButton href="/admin">{t.enter}</LinkButton>}
          <LinkButton variant="secondary" href="/api/logout">
            {t.logout}
          </LinkButton>
        </div>
      )}
      {options.data?.oidc && <LinkButton href="/api/login">{t.provider}</LinkButton>}
      {options.data && !options.data.oidc && <PasskeySignIn mode={options.data.passkeys} />}
      {options.data?.mail && byMail}
      {options.data?.isLocal && (
        <section className="border-t pt-6">
          <h2 className="font-semibold">{options.data.oidc ? t.link.recoveryTitle : t.link.title}</h2>
          <p className="mt-1 text-base text-muted">{t.link.text}</p>
          <Command label={t.link.checkout}>npm run -s cli -- login-link</Command>
          <Command label={t.link.installed}>bastione login-link</Command>
        </section>
      )}
      {options.data?.isLocal === false && (
        <p className="border-t pt-6 text-base text-muted">
          {options.data.oidc || options.data.mail ? t.link.askIfStuck : t.link.ask}
        </p>
      )}
    </div>
  );
}
