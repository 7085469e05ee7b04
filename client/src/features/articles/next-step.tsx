import type { ArticleService } from '@shared/rules/articles';
import type { ReactNode } from 'react';
import { useTexts } from '@/lib/texts';
import { BookingButton, ContactButton } from '@/ui/action-buttons';
import { LinkButton } from '@/ui/button';
import { ClosingCall } from '@/ui/closing-call';

/** What closes a page: a call about its service and the way to that service's page, or else a call about anything. */
export function NextStep({ service }: { service?: ArticleService | null }): ReactNode {
  const { title, text, action } = useTexts('articles').closing[service ?? 'general'];
  return (
    <ClosingCall title={title} text={text}>
      <BookingButton service={service ?? undefined} />
      {service ? (
        <LinkButton href={`/${service}`} variant="secondary">
          {action}
        </LinkButton>
      ) : (
        <ContactButton variant="secondary">{action}</ContactButton>
      )}
    </ClosingCall>
  );
}
