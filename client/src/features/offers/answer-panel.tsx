import type { OfferAnswer } from '@shared/rules/offers';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { BookingButton } from '@/ui/action-buttons';
import { Button, LinkButton } from '@/ui/button';
import { Icon } from '@/ui/icon';
import { AnswerDialog } from './answer-dialog';
import { linkPath, type OwnOffer } from './api';
import { useOfferMessages } from './messages';

/** Where the offer stands, and what its customer can do about it. */
export function AnswerPanel({ token, offer }: { token: string; offer: OwnOffer }): ReactNode {
  const t = useOfferMessages();
  const [dialog, setDialog] = useState<{ answer: OfferAnswer; open: boolean } | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const state = offer.state === 'draft' ? 'withdrawn' : offer.state;

  // The button that opened the dialog is gone once the offer is answered.
  const isSettled = dialog?.open === false && state !== 'sent';
  useEffect(() => {
    if (isSettled) heading.current?.focus();
  }, [isSettled]);

  return (
    <section className="grid gap-3 rounded-panel border bg-surface p-5 sm:p-6">
      <h2 ref={heading} tabIndex={-1} className="type-h3 outline-none">
        {t.states[state].title}
      </h2>
      <p className="mb-2 text-base text-muted">{t.states[state].text}</p>
      {state === 'sent' && (
        <Button aria-haspopup="dialog" onClick={() => setDialog({ answer: 'accepted', open: true })}>
          {t.accepted.open}
        </Button>
      )}
      {offer.replacedBy && <LinkButton href={`/offer/${offer.replacedBy}`}>{t.latest}</LinkButton>}
      <LinkButton variant="secondary" href={`${linkPath(token)}/pdf`}>
        <Icon name="download" />
        {t.pdf}
      </LinkButton>
      <BookingButton variant="secondary" service={offer.isSoc ? 'soc' : undefined}>
        {t.book}
      </BookingButton>
      {state === 'sent' && (
        <Button variant="ghost" aria-haspopup="dialog" onClick={() => setDialog({ answer: 'declined', open: true })}>
          {t.declined.open}
        </Button>
      )}
      {dialog && (
        <AnswerDialog token={token} offer={offer} {...dialog} onClose={() => setDialog({ ...dialog, open: false })} />
      )}
    </section>
  );
}
