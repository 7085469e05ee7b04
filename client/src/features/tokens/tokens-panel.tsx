import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { ErrorState } from '@/ui/states';
import { type Fresh, FreshToken } from './fresh-token';
import { useTokenMessages } from './messages';
import { TokenForm } from './token-form';
import { TokenRow } from './token-row';

export function TokensPanel(): ReactNode {
  const t = useTokenMessages();
  const { data: tokens = [], error, refetch } = useQuery(adminQuery('/api/admin/tokens'));
  const [fresh, setFresh] = useState<Fresh | 'saved'>();
  const shown = fresh === 'saved' ? undefined : fresh;
  return (
    <div className="grid grid-cols-1 gap-5">
      <p className="max-w-prose text-base text-muted">{t.intro}</p>
      {error && <ErrorState error={error} onRetry={refetch} />}
      {tokens.length > 0 && (
        <ul aria-label={t.list.label} className="border-t">
          {tokens.map((token) => (
            <TokenRow key={token.id} token={token} onRevoked={() => token.id === shown?.id && setFresh(undefined)} />
          ))}
        </ul>
      )}
      {shown ? (
        <FreshToken fresh={shown} onDone={() => setFresh('saved')} />
      ) : (
        <TokenForm onCreated={setFresh} hasFocus={fresh === 'saved'} />
      )}
    </div>
  );
}
