import { type ReactNode, useEffect, useRef, useState } from 'react';
import { mailtoHref } from '@/ui/admin/contact-links';
import { Button } from '@/ui/button';
import { ErrorState } from '@/ui/states';
import { type Recipient, useComposerFacts, useConversation } from './api';
import { Composer } from './composer';
import { useConversationMessages } from './messages';
import { useMessageDraft } from './use-message-draft';

/** The button that opens the composer, or the composer itself once it is asked for or has a draft. */
export function Reply({ recipient }: { recipient: Recipient }): ReactNode {
  const t = useConversationMessages();
  const { path } = recipient;
  const { query, messages } = useConversation(path);
  const { data: facts, error, refetch } = useComposerFacts(path);
  const kept = useMessageDraft(path);
  const [step, setStep] = useState<'asked' | 'closed'>();
  const [seenId, setSeenId] = useState<string | null>();
  // What an earlier visit left in the cache is not what this page opened with.
  if (seenId === undefined && messages && (query.isFetchedAfterMount || !query.isFetching)) {
    setSeenId(messages[0]?.id ?? null);
  }

  const button = useRef<HTMLButtonElement>(null);
  const isOpen = step === 'asked' || Boolean(kept.draft);
  useEffect(() => {
    if (step === 'closed' && !isOpen) button.current?.focus({ preventScroll: true });
  }, [step, isOpen]);

  if (query.error && !messages) return <ErrorState error={query.error} onRetry={query.refetch} />;
  if (error && !facts) return <ErrorState error={error} onRetry={refetch} />;
  if (kept.error && kept.draft === undefined) return <ErrorState error={kept.error} onRetry={kept.refetch} />;
  if (isOpen && facts && messages && seenId !== undefined && kept.draft !== undefined) {
    return (
      <Composer
        {...{ recipient, facts, messages, kept, seenId }}
        takesFocus={step === 'asked'}
        onClose={(sentId) => {
          setStep('closed');
          setSeenId(sentId ?? messages[0]?.id ?? null);
        }}
      />
    );
  }
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
      <Button ref={button} size="sm" busy={isOpen} onClick={() => setStep('asked')}>
        {t.reply}
      </Button>
      <a className="link py-1 text-sm" href={mailtoHref(facts?.addresses[0] ?? recipient.email, facts?.subject)}>
        {t.ownProgram}
      </a>
    </div>
  );
}
