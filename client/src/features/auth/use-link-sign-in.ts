import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import { isRefusal } from '@/lib/admin/query';
import { api, isUnanswered } from '@/lib/api';

const tokenInAddress = (): string | null => new URLSearchParams(location.hash.slice(1)).get('token');

type LinkSignIn = { isBusy: boolean; error: Error | null; retry?(): void };

/** Spends the token of a sign-in link, having first taken it out of the address and the history. */
export function useLinkSignIn(): LinkSignIn {
  const [, navigate] = useLocation();
  const [arrivedWithToken] = useState(() => Boolean(tokenInAddress()));
  const { mutate, status, error, variables } = useMutation({
    mutationFn: (token: string) => api('/api/login/link', { body: { token } }),
    onSuccess: () => navigate('/admin', { replace: true }),
  });

  useEffect(() => {
    function spend(): void {
      const token = tokenInAddress();
      if (!token) return;
      history.replaceState(null, '', location.pathname);
      mutate(token);
    }
    spend();
    // A link pasted over this very page changes only the fragment.
    addEventListener('hashchange', spend);
    return () => removeEventListener('hashchange', spend);
  }, [mutate]);

  return {
    isBusy: status === 'idle' ? arrivedWithToken : status !== 'error',
    error,
    retry: variables && (isUnanswered(error) || !isRefusal(error)) ? () => mutate(variables) : undefined,
  };
}
