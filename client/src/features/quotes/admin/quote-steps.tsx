import { nextQuoteStatus, previousQuoteStatus, QUOTE_OUTCOMES, type QuoteStatus } from '@shared/rules/statuses';
import type { MouseEvent, ReactNode } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { type RequestOf, useStatusChange } from '@/lib/admin/requests';
import { Choice, Choices } from '@/ui/admin/choices';
import { Button } from '@/ui/button';
import { useQuoteAdminMessages } from './messages';

type Props = { quote: RequestOf<'quote'> };

/** Giving an outcome closes the request from any step. Pressing the given one takes it back. */
export function QuoteOutcome({ quote }: Props): ReactNode {
  const t = useQuoteAdminMessages();
  const { outcomes } = useAdminMessages();
  const change = useStatusChange('quote', quote.id);
  return (
    <Choices label={quote.status === 'closed' ? t.outcome : t.closeEarly}>
      {QUOTE_OUTCOMES.map((outcome) => (
        <Choice
          key={outcome}
          isChosen={outcome === quote.outcome}
          onClick={() => change.mutate({ status: 'closed', outcome: outcome === quote.outcome ? null : outcome })}
        >
          {outcomes[outcome]}
        </Choice>
      ))}
    </Choices>
  );
}

/** The next step, and the way back from the last one. */
export function QuoteSteps({ quote }: Props): ReactNode {
  const t = useQuoteAdminMessages();
  const names = useAdminMessages().statuses.quote;
  const change = useStatusChange('quote', quote.id);
  const next = nextQuoteStatus(quote.status);
  const previous = previousQuoteStatus(quote);

  function step({ detail: clicks }: MouseEvent, status: QuoteStatus): void {
    // By the second click of a double one, the button already offers the step after.
    if (clicks < 2) change.mutate({ status });
  }

  return (
    <>
      {quote.status === 'closed' && <QuoteOutcome quote={quote} />}
      {previous && (
        <Button
          variant="ghost"
          className="max-sm:grow"
          busy={change.isPending}
          onClick={(event) => step(event, previous)}
        >
          {t.undo(names[previous])}
        </Button>
      )}
      {next && next !== 'pending' && (
        <Button className="max-sm:grow" busy={change.isPending} onClick={(event) => step(event, next)}>
          {t.steps[next]}
        </Button>
      )}
    </>
  );
}
