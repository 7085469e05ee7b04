import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError, api, errorSentence } from '@/lib/api';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { loginOptionsQuery } from './api';
import { useAuthMessages } from './messages';

export function LinkRequestForm(): ReactNode {
  const t = useAuthMessages().byMail;
  const language = useLanguage();
  const isForFirstPasskey = useQuery(loginOptionsQuery).data?.passkeys === 'required';
  const request = useMutation({
    mutationFn: (email: string) => api('/api/login/request', { method: 'POST', body: { email, language } }),
  });
  const problem = request.error ? errorSentence(request.error, t.failure) : undefined;
  const isInvalid = request.error instanceof ApiError && request.error.status === 400;
  return (
    <form
      noValidate
      className="grid grid-cols-1 gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        request.mutate(String(new FormData(event.currentTarget).get('email')));
      }}
    >
      <TextField
        label={t.email}
        name="email"
        type="email"
        autoComplete="email"
        required
        error={isInvalid ? problem : undefined}
      />
      <Button type="submit" variant={isForFirstPasskey ? 'secondary' : 'primary'} busy={request.isPending}>
        {t.submit}
      </Button>
      <p role="status" className="text-base empty:sr-only">
        {request.isSuccess && (isForFirstPasskey ? t.sentForPasskey : t.sent)}
        {problem && <span className={isInvalid ? 'sr-only' : 'text-danger'}>{problem}</span>}
      </p>
    </form>
  );
}
