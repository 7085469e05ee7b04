import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, errorSentence } from '@/lib/api';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { apiQuery } from '@/lib/query';
import { Icon } from '@/ui/icon';
import { ErrorState } from '@/ui/states';
import { useSigningMessages } from './messages';
import { UploadButton } from './upload-button';

/** Where the customer of an accepted offer sends it back signed. */
export function CustomerSigning({ token }: { token: string }): ReactNode {
  const t = useSigningMessages();
  const language = useLanguage();
  const client = useQueryClient();
  const path = `/api/offers/${encodeURIComponent(token)}/signing` as const;
  const query = apiQuery(path);
  const { data: signing, error, refetch } = useQuery({ ...query, staleTime: 0 });
  const upload = useMutation({
    mutationFn: (body: FormData) => api(path, { body }),
    onSuccess: (answer) => client.setQueryData(query.queryKey, answer),
  });
  if (!signing) return error && <ErrorState error={error} onRetry={refetch} />;

  const words = t.customer[signing.isSigned ? 'signed' : 'waiting'];
  return (
    <section className="grid grid-cols-1 gap-3 rounded-panel border bg-surface p-5 sm:p-6">
      <div aria-live="polite" className="grid grid-cols-1 gap-3">
        <h2 className="type-h3">{words.title}</h2>
        {signing.copies.map(({ id, fileName, createdAt }) => (
          <p key={id} className="flex items-start gap-2 text-base *:first:mt-0.5">
            <Icon name="check" />
            <span className="wrap-anywhere min-w-0">
              {fileName}
              <span className="block text-sm text-muted">{formatDate(createdAt, language, 'dateTime')}</span>
            </span>
          </p>
        ))}
      </div>
      {(!signing.isSigned || signing.copies.length > 0) && <p className="mb-2 text-base text-muted">{words.text}</p>}
      <UploadButton
        isFirst={!signing.isSigned}
        busy={upload.isPending}
        error={upload.isError ? errorSentence(upload.error, t.failure) : undefined}
        onChoose={upload.mutate}
      />
    </section>
  );
}
