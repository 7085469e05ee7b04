import { DAY_MS } from '@shared/rules/days';
import type { Language } from '@shared/rules/language';
import type { RequestKind } from '@shared/rules/requests';
import { requestHref } from '@shared/rules/requests';
import type { Context } from '../platform/context';
import type { Tx } from '../platform/database';
import { type Block, button, type Detail, details, heading, note, paragraph, quote } from '../platform/mail/blocks';
import { type NewMail, queueMail } from '../platform/mail/outbox';
import type { RequestRow } from './requests';

/** The back office is written to in the firm's own language. */
export const OWNER_LANGUAGE = 'it' satisfies Language;

const NOTICE_LASTS_MS = 7 * DAY_MS;
const RECEIPT_LASTS_MS = 2 * DAY_MS;

const NOT_YOU = {
  it: 'Ricevi questo messaggio perché il tuo indirizzo è stato inserito in un modulo del nostro sito. Se non l’hai fatto tu, puoi ignorarlo.',
  en: 'You are receiving this because your address was entered in a form on our site. If that wasn’t you, you can ignore it.',
};

type Notice = Partial<Pick<NewMail, 'kind' | 'expiresAt' | 'calendar'>> & {
  title: string;
  /** What this kind of request adds to the sender's details. */
  rows: Detail[];
  /** The sender's free text. */
  message?: string | null;
};

/** Tells the owner about a request: who sent it, its details and a link to it. Replying writes to the sender. */
export async function notifyOwner(
  tx: Tx,
  ctx: Context,
  kind: RequestKind,
  row: RequestRow,
  { title, rows, message, ...mail }: Notice,
): Promise<void> {
  const name = `${row.firstName} ${row.lastName}`;
  const company = 'company' in row ? row.company : null;
  await queueMail(tx, ctx, {
    kind: `${kind}_notice`,
    audience: 'staff',
    to: ctx.config.adminEmail,
    replyTo: row.email,
    language: OWNER_LANGUAGE,
    subject: `${title}: ${name}${company ? ` (${company})` : ''}`,
    blocks: [
      heading(title),
      details([
        { label: 'Nome', value: name },
        { label: 'Azienda', value: company },
        { label: 'Email', value: row.email, url: `mailto:${encodeURIComponent(row.email).replace('%40', '@')}` },
        { label: 'Telefono', value: row.phone, url: `tel:${row.phone?.replace(/[^\d+]/g, '')}` },
        { label: 'Lingua', value: row.language === OWNER_LANGUAGE ? null : 'Inglese' },
        ...rows,
      ]),
      ...(message ? [quote(message)] : []),
      button('Apri la richiesta', ctx.config.publicUrl + requestHref(kind, row.id)),
      note('Se rispondi a questo messaggio, scrivi direttamente a chi ha inviato la richiesta.'),
    ],
    about: { kind, row },
    expiresAt: new Date(ctx.clock.now().getTime() + NOTICE_LASTS_MS),
    ...mail,
  });
}

type Receipt = { title: string; text: string; blocks?: Block[]; replyTo?: string };

/**
 * Tells the sender that their request arrived. Anyone can type anyone's address, so a receipt repeats nothing that
 * was typed, not even a name: only our own words, and choices from our own lists.
 */
export async function sendReceipt(
  tx: Tx,
  ctx: Context,
  kind: RequestKind,
  row: RequestRow,
  { title, text, blocks = [], replyTo }: Receipt,
): Promise<void> {
  await queueMail(tx, ctx, {
    kind: `${kind}_receipt`,
    isReceipt: true,
    audience: 'customer',
    to: row.email,
    replyTo,
    language: row.language,
    subject: title,
    blocks: [heading(title), paragraph(text), ...blocks, note(NOT_YOU[row.language])],
    about: { kind, row },
    expiresAt: new Date(ctx.clock.now().getTime() + RECEIPT_LASTS_MS),
  });
}
