import { REQUESTS } from '@shared/rules/requests';
import {
  nextQuoteStatus,
  previousQuoteStatus,
  QUOTE_OUTCOMES,
  type QuoteOutcome,
  type QuoteStatus,
} from '@shared/rules/statuses';
import { useQuery } from '@tanstack/react-query';
import { type MouseEvent, type ReactNode, useState } from 'react';
import { useAdminMessages } from '@/lib/admin/messages';
import { adminQuery, withParams } from '@/lib/admin/query';
import { type RequestOf, stateOf, useStatusChange } from '@/lib/admin/requests';
import { useLanguage } from '@/lib/i18n';
import { Choice, Choices } from '@/ui/admin/choices';
import { ConfirmDialog } from '@/ui/admin/confirm-dialog';
import { Button } from '@/ui/button';
import { useQuoteAdminMessages } from './messages';

type Props = { quote: RequestOf<'quote'> };
type Change = { status: QuoteStatus; outcome?: QuoteOutcome };
type Question = { title: string; description: string; confirmLabel: string };

/** Changes a request at once or, given a question, once that has been answered in `dialog`. */
function useQuoteChange(quote: Props['quote']): {
  busy: boolean;
  dialog: ReactNode;
  apply(change: Change, question: Question | null): void;
} {
  const t = useQuoteAdminMessages();
  const { mutate, isPending } = useStatusChange('quote', quote.id);
  const [asked, setAsked] = useState<{ change: Change; expected: object; question: Question } | null>(null);
  return {
    busy: isPending,
    apply: (change, question) => (question ? setAsked({ change, expected: stateOf(quote), question }) : mutate(change)),
    dialog: asked && (
      <ConfirmDialog
        {...asked.question}
        open
        onOpenChange={() => setAsked(null)}
        cancelLabel={t.keep}
        busy={isPending}
        onConfirm={() => mutate({ ...asked.change, expected: asked.expected }, { onSettled: () => setAsked(null) })}
      />
    ),
  };
}

/** Giving an outcome closes the request from any step. Replacing one asks first, since its offer follows. */
export function OutcomeChoices({ quote }: Props): ReactNode {
  const t = useQuoteAdminMessages();
  const { outcomes } = useAdminMessages();
  const { apply, dialog } = useQuoteChange(quote);

  function choose(outcome: QuoteOutcome): void {
    if (outcome === quote.outcome) return;
    apply({ status: 'closed', outcome }, quote.outcome && t.replaceOutcome(outcomes[quote.outcome], outcomes[outcome]));
  }

  return (
    <>
      <Choices label={quote.status === 'closed' ? t.outcome : t.closeEarly}>
        {QUOTE_OUTCOMES.map((outcome) => (
          <Choice key={outcome} isChosen={outcome === quote.outcome} onClick={() => choose(outcome)}>
            {outcomes[outcome]}
          </Choice>
        ))}
      </Choices>
      {dialog}
    </>
  );
}

/** The next step, and the way back from the last one. A step asks first if it undoes an outcome or withdraws an offer. */
export function QuoteSteps({ quote }: Props): ReactNode {
  const t = useQuoteAdminMessages();
  const { outcomes } = useAdminMessages();
  const { statuses } = REQUESTS.quote.words[useLanguage()];
  const { apply, dialog, busy } = useQuoteChange(quote);
  const offers = useQuery(adminQuery(withParams('/api/admin/offers', { socQuoteId: quote.id })));
  const hasOpenOffer = offers.data?.some(({ state }) => state === 'sent');
  const next = nextQuoteStatus(quote.status);
  const previous = previousQuoteStatus(quote);

  function step({ detail: clicks }: MouseEvent, status: QuoteStatus): void {
    // By the second click of a double one, the button already offers the step after.
    if (clicks > 1) return;
    if (quote.outcome) apply({ status }, t.undoOutcome.question(outcomes[quote.outcome], statuses[status]));
    else apply({ status }, status === 'closed' && hasOpenOffer ? t.withdraw : null);
  }

  return (
    <>
      {quote.status === 'closed' && <OutcomeChoices quote={quote} />}
      {previous && (
        <Button variant="ghost" className="max-sm:grow" busy={busy} onClick={(event) => step(event, previous)}>
          {quote.outcome ? t.undoOutcome.open : t.undo(statuses[previous])}
        </Button>
      )}
      {next && next !== 'pending' && (
        <Button className="max-sm:grow" busy={busy} onClick={(event) => step(event, next)}>
          {t.steps[next]}
        </Button>
      )}
      {dialog}
    </>
  );
}
