import type { NewToken } from '@shared/schema';
import type { ReactNode } from 'react';
import { useSite } from '@/lib/site';
import { ShownOnce, VERBATIM } from '@/ui/admin/shown-once';
import { useTokenMessages } from './messages';

export type Fresh = NewToken & { name: string };

export function FreshToken({ fresh: { name, token }, onDone }: { fresh: Fresh; onDone(): void }): ReactNode {
  const t = useTokenMessages().fresh;
  const { publicUrl } = useSite();
  return (
    <ShownOnce secret={token} words={{ ...t, title: t.title(name) }} onDone={onDone}>
      <p className="mt-5 text-sm text-muted">{t.example}</p>
      <pre className={VERBATIM}>{`curl ${publicUrl}/api/admin/account \\\n  -H "Authorization: Bearer ${token}"`}</pre>
    </ShownOnce>
  );
}
