import { DAY_MS } from '@shared/rules/days';
import { WEBHOOKS_SCREEN } from '@shared/rules/webhooks';
import { type WebhookRow, webhooks } from '@shared/schema';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { button, heading, paragraph } from '../../platform/mail/blocks';
import { mailMembers } from '../../platform/mail/staff';
import { listMembers } from '../../platform/members';

const WORDS = {
  it: {
    title: (name: string) => `Il webhook «${name}» non riceve`,
    failing:
      'Un invio non riesce da più di due ore. I tentativi continuano per tre giorni; poi puoi ripeterlo dal registro.',
    gone: 'Il destinatario ha risposto che l’indirizzo non esiste più, quindi il webhook è stato messo in pausa.',
    safe: 'Richieste, offerte e contratti restano comunque nell’area riservata.',
    open: 'Apri il registro degli invii',
  },
  en: {
    title: (name: string) => `The webhook “${name}” is not receiving`,
    failing:
      'A delivery has been failing for over two hours. Attempts go on for three days, after which you can repeat it from the log.',
    gone: 'The receiver answered that its address no longer exists, so the webhook has been paused.',
    safe: 'Requests, offers and contracts are in the admin all the same.',
    open: 'Open the delivery log',
  },
};

/** Mails the owners once for a run of failures, and whenever a webhook pauses itself. */
export async function reportFailure(tx: Tx, ctx: Context, webhook: WebhookRow, why: 'failing' | 'gone'): Promise<void> {
  const { id } = webhook;
  const name = webhook.name || new URL(webhook.url).host;
  const isGone = why === 'gone';
  const marked = await tx
    .update(webhooks)
    .set({ isReported: true, ...(isGone && { isPaused: true }) })
    .where(and(eq(webhooks.id, id), eq(isGone ? webhooks.isPaused : webhooks.isReported, false)))
    .returning({ id: webhooks.id });
  if (marked.length === 0) return;
  await mailMembers(tx, ctx, await listMembers(tx, ctx.config, 'owner'), 'owner', ({ language }) => {
    const t = WORDS[language];
    return {
      kind: 'webhook_failing',
      subject: t.title(name),
      blocks: [
        heading(t.title(name)),
        paragraph(t[why]),
        paragraph(t.safe),
        button(t.open, `${ctx.config.publicUrl}${WEBHOOKS_SCREEN}?id=${id}`),
      ],
      about: null,
      expiresAt: new Date(ctx.clock.now().getTime() + 2 * DAY_MS),
    };
  });
}
