import { HOUR_MS } from '@shared/rules/days';
import type { Created } from '@shared/schema';
import { createIdempotently } from '../../intake/idempotency';
import { memberOf } from '../../platform/actor';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { heading, note, paragraph } from '../../platform/mail/blocks';
import { queueMail } from '../../platform/mail/outbox';
import { requireMailServer } from './service';

const WORDS = {
  it: {
    subject: 'Messaggio di prova',
    title: 'La posta funziona',
    body: 'Il sito ha consegnato questo messaggio al tuo server di posta. Notifiche e conferme seguono la stessa strada.',
    advice: 'Se l’hai trovato nella posta indesiderata, controlla i record SPF, DKIM e DMARC del dominio mittente.',
  },
  en: {
    subject: 'Test message',
    title: 'Mail is working',
    body: 'The site handed this message to your mail server. Notices and confirmations take the same route.',
    advice: 'If you found it in your junk folder, check the SPF, DKIM and DMARC records of the sender’s domain.',
  },
};

export function queueTestMail(ctx: Context, caller: Caller): Promise<Created> {
  requireMailServer(ctx);
  const words = WORDS[caller.language];
  const member = memberOf(ctx.actor) ?? undefined;
  return createIdempotently(ctx, caller, async (tx) => {
    const id = await queueMail(tx, ctx, {
      kind: 'test',
      audience: 'staff',
      to: member?.email ?? ctx.config.adminEmail,
      member,
      language: caller.language,
      subject: words.subject,
      blocks: [heading(words.title), paragraph(words.body), note(words.advice)],
      about: null,
      expiresAt: new Date(ctx.clock.now().getTime() + HOUR_MS),
    });
    return { id: id as string };
  });
}
