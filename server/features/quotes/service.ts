import { MODULES } from '@shared/rules/modules';
import { estimateCents } from '@shared/rules/pricing';
import { canMoveQuote } from '@shared/rules/statuses';
import { type Created, type QuoteForm, type QuoteStatusForm, socQuotes } from '@shared/schema';
import { checksColumns } from '../../intake/checks';
import { receive } from '../../intake/receive';
import type { RequestRow } from '../../intake/requests';
import { applyChanges, lockRequest } from '../../intake/triage';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only, transaction } from '../../platform/database';
import { AppError, fieldError } from '../../platform/errors';
import { emit } from '../../platform/events';
import { readSettings } from '../../platform/settings';
import { checkNotStale } from '../../platform/stale-edit';

export function submitQuote(ctx: Context, caller: Caller, form: QuoteForm): Promise<Created> {
  return receive(ctx, caller, {
    kind: 'quote',
    sender: form,
    async store(tx, received) {
      const selectedModules = form.selectedModules.map((module) => ({ ...module, name: MODULES[module.id].name.it }));
      const { pricing } = await readSettings(tx);
      const priced = { endpoints: String(form.endpoints), estimateCents: estimateCents(form.endpoints, pricing) };
      const values = { ...form, ...received, ...priced, ...checksColumns(form.checks), selectedModules };
      return only(await tx.insert(socQuotes).values(values).returning());
    },
  });
}

type Quote = RequestRow<'quote'>;

function stepChanges(quote: Quote, { status = quote.status, outcome, notes }: QuoteStatusForm): Partial<Quote> {
  if (outcome && status !== 'closed') {
    throw fieldError('invalid', 'outcome', { it: 'si indica solo alla chiusura', en: 'is given only when closing' });
  }
  if (status === quote.status) return { outcome, notes };
  if (!canMoveQuote(quote, status, outcome)) {
    throw new AppError('conflict', {
      it: 'Un preventivo avanza o torna indietro di un passo alla volta. Per chiuderlo prima, indica l’esito.',
      en: 'A quote request moves one step at a time, forward or back. To close it early, give its outcome.',
    });
  }
  return { status, notes, outcome: outcome ?? null, closedFrom: status === 'closed' ? quote.status : null };
}

export function changeQuote(ctx: Context, id: string, change: QuoteStatusForm): Promise<Quote> {
  return transaction(ctx.db, async (tx) => {
    const before = await lockRequest(tx, 'quote', id);
    checkNotStale(before, change.expected, change);
    const now = ctx.clock.now();
    const after = await applyChanges(tx, ctx, 'quote', before, stepChanges(before, change), now);
    const isClosedOrReopened = (before.status === 'closed') !== (after.status === 'closed');
    if (isClosedOrReopened || before.outcome !== after.outcome)
      await emit(tx, ctx, 'quote.closure_changed', { quote: after, at: now });
    return after;
  });
}
