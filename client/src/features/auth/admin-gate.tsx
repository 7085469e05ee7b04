import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { prepareToasts, toast } from '@/lib/toast';
import { userQuery } from '@/lib/user';
import { ErrorState, LoadingState } from '@/ui/states';
import { useAuthMessages } from './messages';
import { rememberReturnAddress, takeReturnAddress } from './return-address';
import { SessionWatch } from './session-watch';
import { signInAddress, watchForSignOut } from './sign-out';

const LOGIN_DELAY_MS = 1000;
const DENIED_DELAY_MS = 2000;

type Access = 'unknown' | 'signedOut' | 'denied' | 'granted';

/** Says why the admin stays shut, and where to go instead. The check that counts is the server's. */
export function AdminGate({ children }: { children: ReactNode }): ReactNode {
  const t = useAuthMessages();
  const [path, navigate] = useLocation();
  const user = useQuery({ ...userQuery, staleTime: 0 });
  // Decided once: a session that ends later must not send the page away with an unsaved note in it.
  const [access, setAccess] = useState<Access>('unknown');
  if (access === 'unknown' && user.isSuccess && !user.isFetching) {
    setAccess(user.data?.isAdmin ? 'granted' : user.data ? 'denied' : 'signedOut');
  }

  const respond = useEffectEvent((to: Access): ReturnType<typeof setTimeout> | undefined => {
    prepareToasts();
    if (to === 'signedOut') {
      toast({ variant: 'destructive', ...t.required });
      rememberReturnAddress(path + location.search);
      return setTimeout(() => location.replace(signInAddress()), LOGIN_DELAY_MS);
    }
    if (to === 'denied') {
      toast({ variant: 'destructive', ...t.denied });
      return setTimeout(() => navigate('/', { replace: true }), DENIED_DELAY_MS);
    }
    if (to !== 'granted') return;
    watchForSignOut();
    const wanted = takeReturnAddress();
    if (wanted && path === '/admin') navigate(wanted, { replace: true });
  });
  useEffect(() => {
    const timer = respond(access);
    return () => clearTimeout(timer);
  }, [access]);

  if (access === 'granted') return <SessionWatch>{children}</SessionWatch>;
  if (user.isError) return <ErrorState error={user.error} onRetry={user.refetch} />;
  return (
    <LoadingState
      label={{ unknown: t.checking, signedOut: t.required.description, denied: t.denied.description }[access]}
    />
  );
}
