import { nameWithCompany } from '@shared/rules/names';
import { offerName, recipientOf } from '@shared/rules/offers';
import type { OfferRow } from '@shared/schema';
import { readersOf } from '../../intake/notices';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { button, heading, paragraph } from '../../platform/mail/blocks';
import { mailMembers } from '../../platform/mail/staff';

const WORDS = {
  it: {
    title: 'copia firmata ricevuta',
    text: 'Il file è arrivato dal link del cliente. Aprilo e controlla le firme: il sito non le verifica.',
    open: 'Apri nel pannello',
  },
  en: {
    title: 'signed copy received',
    text: 'The file came through the customer’s link. Open it and check the signatures: the site doesn’t verify them.',
    open: 'Open in the admin',
  },
};

/** The file is not attached, so that every reading of it is in the audit log. */
export async function mailCopyReceived(tx: Tx, ctx: Context, offer: OfferRow): Promise<void> {
  const customer = nameWithCompany(offer);
  await mailMembers(tx, ctx, await readersOf(tx, ctx, 'sales', offer), 'sales', ({ language }) => {
    const t = WORDS[language];
    const title = `${offerName(offer, language)}, ${t.title}`;
    return {
      kind: 'signed_copy_notice',
      replyTo: recipientOf(offer),
      subject: `${title}: ${customer}`,
      blocks: [
        heading(title),
        paragraph(`${customer}\n${offer.title}`),
        paragraph(t.text),
        button(t.open, `${ctx.config.publicUrl}/admin/offers/${offer.id}`),
      ],
      about: { kind: 'offer', row: { ...offer, isSpam: false } },
      expiresAt: null,
    };
  });
}
