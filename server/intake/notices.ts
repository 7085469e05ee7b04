import { DAY_MS } from '@shared/rules/days';
import { fullName, nameWithCompany } from '@shared/rules/names';
import type { RequestKind } from '@shared/rules/requests';
import { REQUESTS, requestHref } from '@shared/rules/requests';
import type { Area } from '@shared/rules/roles';
import type { Member } from '../platform/actor';
import type { Context } from '../platform/context';
import type { Tx } from '../platform/database';
import { type Block, button, type Detail, details, heading, note, paragraph, quote } from '../platform/mail/blocks';
import { type NewMail, queueMail } from '../platform/mail/outbox';
import { mailMembers } from '../platform/mail/staff';
import { listMembers } from '../platform/members';
import { type Assignable, assigneeOf } from './assignees';
import type { RequestRow } from './requests';

const NOTICE_LASTS_MS = 7 * DAY_MS;
const RECEIPT_LASTS_MS = 2 * DAY_MS;

const NOT_YOU = {
  it: 'Ricevi questo messaggio perché il tuo indirizzo è stato inserito in un modulo del nostro sito. Se non l’hai fatto tu, puoi ignorarlo.',
  en: 'You are receiving this because your address was entered in a form on our site. If that wasn’t you, you can ignore it.',
};

const NOTICE_WORDS = {
  it: {
    name: 'Nome',
    company: 'Azienda',
    phone: 'Telefono',
    language: 'Lingua',
    otherLanguage: 'Inglese',
    open: 'Apri la richiesta',
    reply: 'Se rispondi a questo messaggio, scrivi direttamente a chi ha inviato la richiesta.',
  },
  en: {
    name: 'Name',
    company: 'Company',
    phone: 'Phone',
    language: 'Language',
    otherLanguage: 'Italian',
    open: 'Open the request',
    reply: 'If you reply to this message, you write straight to whoever sent the request.',
  },
};

export type Notice = Partial<Pick<NewMail, 'kind' | 'expiresAt' | 'calendar'>> & {
  title: string;
  /** What this kind of request adds to the sender's details. */
  rows: Detail[];
  /** The sender's free text. */
  message?: string | null;
};

/** Who is told about a request or an offer: its assignee, or else everyone who has its area. */
export async function readersOf(tx: Tx, ctx: Context, area: Area, row: Assignable): Promise<Member[]> {
  const assignee = await assigneeOf(tx, ctx, row);
  return assignee ? [assignee] : listMembers(tx, ctx.config, area);
}

/** Tells a request's readers who sent it, its details and a link to it. Replying writes to the sender. */
export async function notifyTeam(
  tx: Tx,
  ctx: Context,
  kind: RequestKind,
  row: RequestRow,
  write: (reader: Member) => Notice | Promise<Notice>,
  readers?: Member[],
): Promise<void> {
  const { area } = REQUESTS[kind];
  const name = fullName(row);
  const company = 'company' in row ? row.company : null;
  await mailMembers(tx, ctx, readers ?? (await readersOf(tx, ctx, area, row)), area, async (reader) => {
    const { title, rows, message, ...mail } = await write(reader);
    const t = NOTICE_WORDS[reader.language];
    return {
      kind: `${kind}_notice`,
      replyTo: row.email,
      subject: `${title}: ${nameWithCompany(row)}`,
      blocks: [
        heading(title),
        details([
          { label: t.name, value: name },
          { label: t.company, value: company },
          { label: 'Email', value: row.email, url: `mailto:${encodeURIComponent(row.email).replace('%40', '@')}` },
          { label: t.phone, value: row.phone, url: `tel:${row.phone?.replace(/[^\d+]/g, '')}` },
          { label: t.language, value: row.language === reader.language ? null : t.otherLanguage },
          ...rows,
        ]),
        ...(message ? [quote(message)] : []),
        button(t.open, ctx.config.publicUrl + requestHref(kind, row.id)),
        note(t.reply),
      ],
      about: { kind, row },
      expiresAt: new Date(ctx.clock.now().getTime() + NOTICE_LASTS_MS),
      ...mail,
    };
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
