import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Redirect } from 'wouter';
import { offerHref } from '@/lib/admin/requests';
import { api } from '@/lib/api';
import { ErrorState, LoadingState } from '@/ui/states';
import { OFFERS_PATH } from './api';

/** Makes the draft that the address asks for, or finds it, and goes there. Any screen starts an offer by linking here. */
export function StartOffer(): ReactNode {
  const { mutate, data, error } = useMutation({
    mutationFn: () => api(OFFERS_PATH, { body: Object.fromEntries(new URLSearchParams(location.search)) }),
  });
  useEffect(() => mutate(), [mutate]);
  if (data) return <Redirect to={offerHref(data)} replace />;
  return error ? <ErrorState error={error} onRetry={mutate} /> : <LoadingState />;
}
