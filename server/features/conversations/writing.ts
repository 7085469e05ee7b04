import { DAY_MS } from '@shared/rules/days';
import type { Language } from '@shared/rules/language';
import { PERSONAL_MAIL } from '@shared/rules/messages';
import type { Created, MessageForm } from '@shared/schema';
import { sql } from 'drizzle-orm';
import { detectMimeType } from 'nodemailer/lib/mime-funcs';
import { createIdempotently } from '../../intake/idempotency';
import { lockPeople } from '../../intake/people';
import { type Member, memberOf } from '../../platform/actor';
import { idsOf } from '../../platform/bulk';
import type { Caller } from '../../platform/caller';
import type { Context } from '../../platform/context';
import { only, type Tx } from '../../platform/database';
import { AppError } from '../../platform/errors';
import { paragraph } from '../../platform/mail/blocks';
import { messageIdOf, queueMail } from '../../platform/mail/outbox';
import { signatureOf } from '../../platform/mail/signature';
import { randomToken } from '../../platform/secrets';
import { takeDraftFiles } from './files';
import { findParties, type Party } from './known';
import { replyAddress, senderAddress } from './own-addresses';
import { lockOwner, type Owner } from './owner';
import { addressMessage } from './recipient';
import { dedupeKeyOf, storeMessage } from './store';

const MESSAGE_LASTS_MS = 14 * DAY_MS;

const SOMETHING_NEW = {
  it: 'Nel frattempo nella conversazione è arrivato un nuovo messaggio. Leggilo prima di inviare.',
  en: 'A new message has arrived in this conversation. Read it before you send.',
};
const IS_SPAM = {
  it: 'La candidatura è segnata come spam. Ripristinala prima di scrivere.',
  en: 'The application is marked as spam. Restore it before you write.',
};
const NOT_THEIRS = {
  it: 'Il destinatario deve essere uno degli indirizzi di questa persona. Gli altri vanno in Cc.',
  en: 'The recipient must be one of this person’s addresses. Others go in Cc.',
};

async function signed(tx: Tx, member: Member | null, language: Language, text: string): Promise<string> {
  const signature = member && (await signatureOf(tx, member, language));
  return signature && !text.endsWith(signature) ? `${text}\n\n${signature}` : text;
}

/** Locks the conversation, and those of any other people in Cc, who get the message on their pages too. */
async function lockWithCopied(tx: Tx, ctx: Context, owner: Owner, cc: string[]): Promise<Party[]> {
  const known = owner.area === 'sales' && cc.length > 0 ? await findParties(tx, cc, ctx.config) : [];
  const ids = [owner.id, ...idsOf(known)];
  const locked = await lockPeople(tx, sql`select unnest(${sql.param(ids)}::uuid[])`);
  await lockOwner(tx, owner);
  return known.filter(({ id }) => locked.includes(id));
}

/** Stores a member's message and queues its mail. In a demo it is only stored. */
export function writeMessage(ctx: Context, caller: Caller, owner: Owner, form: MessageForm): Promise<Created> {
  return createIdempotently(ctx, caller, async (tx) => {
    const copied = await lockWithCopied(tx, ctx, owner, form.cc);
    const { addresses, language, references, last, isDemo, isSpam } = await addressMessage(tx, ctx, owner);
    const address = form.to ?? only(addresses);
    if (isSpam) throw new AppError('invalid', IS_SPAM);
    if (!addresses.includes(address)) throw new AppError('invalid', NOT_THEIRS, { field: 'to' });
    if (form.lastSeenId !== undefined && last && last.id !== form.lastSeenId?.toLowerCase()) {
      throw new AppError('conflict', SOMETHING_NEW);
    }

    const now = ctx.clock.now();
    const member = memberOf(ctx.actor);
    const files = await takeDraftFiles(tx, owner, form.attachments);
    const text = await signed(tx, member, language, form.text);
    const cc = [...new Set(form.cc)].filter((other) => other !== address);
    const fromName = member && member.name !== member.email ? member.name : null;
    const personId = owner.area === 'sales' ? owner.id : null;
    const mailId = await queueMail(tx, ctx, {
      kind: PERSONAL_MAIL,
      audience: 'customer',
      to: address,
      replyTo: await replyAddress(tx, ctx.config, owner),
      language,
      subject: form.subject,
      blocks: [paragraph(text)],
      personal: { fromName, cc, references },
      about: { kind: personId ? 'person' : 'application', row: { id: owner.id, personId, isDemo, isSpam } },
      expiresAt: new Date(+now + MESSAGE_LASTS_MS),
      attachments: files.map((file) => ({ ...file, contentType: detectMimeType(file.name) })),
    });
    const identity = {
      direction: 'out' as const,
      messageId: messageIdOf(ctx.config, mailId ?? randomToken()),
      fromAddress: senderAddress(ctx.config),
      subject: form.subject,
      text,
      sentAt: new Date(Math.max(+now, Number(last?.sentAt ?? 0) + 1)),
    };
    const message = {
      ...{ ...identity, fromName, cc, references, mailId, isDemo },
      dedupeKey: dedupeKeyOf(identity),
      inReplyTo: references.at(-1),
      to: [address],
      memberId: member?.id,
    };
    const { id } = only(await storeMessage(tx, ctx, owner, { ...message, address, requestId: form.requestId }, files));
    for (const party of copied) await storeMessage(tx, ctx, party, { ...message, address: party.address }, files);
    return { id };
  });
}
