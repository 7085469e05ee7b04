import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/button';
import { useAuthMessages } from './messages';

/** In place of what the member may not see. The way back leads to the Overview, or to the site for someone off the team. */
export function AccessDenied({ backTo }: { backTo: 'overview' | 'site' }): ReactNode {
  const t = useAuthMessages();
  return (
    <section role="alert" className="order-2 mt-2 w-full border-t pt-10">
      <h2 className="type-h3">{t.denied.title}</h2>
      <p className="mt-3 mb-6 max-w-prose text-base text-muted">{t.denied.description}</p>
      <LinkButton href={backTo === 'overview' ? '/admin' : '/'} variant="secondary">
        {t.backTo[backTo]}
      </LinkButton>
    </section>
  );
}
