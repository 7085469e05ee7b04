import { type Language, localizedPath } from '@shared/rules/language';
import { fullName, nameWithCompany } from '@shared/rules/names';
import { formatEuros } from '@shared/rules/numbers';
import { OFFER_WORDS, totalRows } from '@shared/rules/offer-words';
import { offerName, recipientOf } from '@shared/rules/offers';
import { endOfRomeDay } from '@shared/rules/rome-time';
import type { OfferRow } from '@shared/schema';
import { readersOf } from '../../intake/notices';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { longDate } from '../../platform/dates';
import { button, details, heading, note, paragraph, quote } from '../../platform/mail/blocks';
import { type About, queueMail } from '../../platform/mail/outbox';
import { mailMembers, type StaffMail } from '../../platform/mail/staff';
import { attachedFiles } from './attachments';
import type { OfferFile } from './file';

const WORDS = {
  it: {
    greeting: (name: string) => `Gentile ${name},`,
    offer:
      'in allegato trovi la nostra offerta. Dalla sua pagina puoi accettarla, rifiutarla o prenotare una chiamata.',
    replaces: 'Questa revisione sostituisce le precedenti.',
    open: 'Apri l’offerta',
    sign: 'Carica la copia firmata',
    private: 'Il link è personale: chi lo riceve può rispondere all’offerta. Aprirlo non ti impegna a nulla.',
    accepted: 'accettata',
    declined: 'rifiutata',
    thanks: {
      accepted:
        'grazie per aver accettato la nostra offerta. Per concludere il contratto, firma il PDF, a mano o con firma digitale, e caricalo dalla pagina dell’offerta. Ti contatteremo per concordare l’avvio.',
      declined:
        'abbiamo registrato che non intendi procedere. Grazie per il tempo che ci hai dedicato: se cambia qualcosa, rispondi pure a questo messaggio.',
    },
  },
  en: {
    greeting: (name: string) => `Dear ${name},`,
    offer: 'Our offer is attached. On its page you can accept it, decline it or book a call.',
    replaces: 'This revision replaces the earlier ones.',
    open: 'Open the offer',
    sign: 'Upload the signed copy',
    private: 'The link is personal: anyone who has it can answer the offer. Opening it commits you to nothing.',
    accepted: 'accepted',
    declined: 'declined',
    thanks: {
      accepted:
        'Thank you for accepting our offer. To conclude the contract, sign the PDF, by hand or digitally, and upload it on the offer’s page. We will be in touch to agree the start.',
      declined:
        'We have noted that you won’t be going ahead. Thank you for your time: if anything changes, just reply to this message.',
    },
  },
};

const NOTICE = {
  it: {
    title: 'Oggetto',
    customer: 'Cliente',
    company: 'Azienda',
    by: 'Ha risposto',
    net: 'Imponibile',
    open: 'Apri nel pannello',
  },
  en: {
    title: 'Subject',
    customer: 'Customer',
    company: 'Company',
    by: 'Answered by',
    net: 'Before VAT',
    open: 'Open in the admin',
  },
};

const answerOf = ({ status }: OfferRow): 'accepted' | 'declined' => (status === 'won' ? 'accepted' : 'declined');
const about = (offer: OfferRow): About => ({ kind: 'offer', row: { ...offer, isSpam: false } });

export function offerLink({ token, language }: OfferRow, publicUrl: string): string {
  return publicUrl + localizedPath(`/offer/${token}`, language);
}

export async function mailOffer(tx: Tx, ctx: Context, offer: OfferRow, file: OfferFile): Promise<void> {
  const { language, validUntil } = offer;
  const words = WORDS[language];
  await queueMail(tx, ctx, {
    kind: 'offer',
    audience: 'customer',
    to: recipientOf(offer),
    language,
    subject: `${offerName(offer, language)}: ${offer.title}`,
    blocks: [
      heading(offer.title),
      paragraph(`${words.greeting(fullName(offer))}\n${words.offer}${offer.revision > 1 ? ` ${words.replaces}` : ''}`),
      ...(offer.coverMessage ? [paragraph(offer.coverMessage)] : []),
      details([
        ...totalRows(offer.lines, offer.vatPercent, language),
        { label: OFFER_WORDS[language].validUntil, value: longDate(validUntil, language) },
      ]),
      button(words.open, offerLink(offer, ctx.config.publicUrl)),
      note(words.private),
    ],
    about: about(offer),
    expiresAt: endOfRomeDay(validUntil),
    attachments: [file, ...(await attachedFiles(tx, offer.id))],
  });
}

function answerNotice(offer: OfferRow, language: Language, publicUrl: string): StaffMail {
  const { company, answerNote } = offer;
  const t = NOTICE[language];
  const title = `${offerName(offer, language)} ${WORDS[language][answerOf(offer)]}`;
  return {
    kind: 'offer_notice',
    replyTo: recipientOf(offer),
    subject: `${title}: ${nameWithCompany(offer)}`,
    blocks: [
      heading(title),
      details([
        { label: t.title, value: offer.title },
        { label: t.customer, value: fullName(offer) },
        { label: t.company, value: company },
        { label: t.by, value: offer.answerName },
        { label: t.net, value: formatEuros(offer.netCents, language) },
      ]),
      ...(answerNote ? [quote(answerNote)] : []),
      button(t.open, `${publicUrl}/admin/offers/${offer.id}`),
    ],
    about: about(offer),
    expiresAt: null,
  };
}

/** Tells both sides of the customer's answer. */
export async function mailAnswer(tx: Tx, ctx: Context, offer: OfferRow): Promise<void> {
  const { language } = offer;
  const answer = answerOf(offer);
  const words = WORDS[language];
  const subject = `${offerName(offer, language)} ${words[answer]}`;
  await queueMail(tx, ctx, {
    kind: 'offer_answer',
    audience: 'customer',
    to: recipientOf(offer),
    language,
    subject,
    blocks: [
      heading(subject),
      paragraph(`${words.greeting(fullName(offer))}\n${words.thanks[answer]}`),
      button(answer === 'accepted' ? words.sign : words.open, offerLink(offer, ctx.config.publicUrl)),
    ],
    about: about(offer),
    expiresAt: null,
  });

  const readers = await readersOf(tx, ctx, 'sales', offer);
  await mailMembers(tx, ctx, readers, 'sales', (reader) => answerNotice(offer, reader.language, ctx.config.publicUrl));
}
