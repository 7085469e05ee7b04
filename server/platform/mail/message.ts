import { type Mail, mailAttachments } from '@shared/schema';
import { eq } from 'drizzle-orm';
import type { SendMailOptions } from 'nodemailer';
import addressparser from 'nodemailer/lib/addressparser';
import type { Context } from '../context';

/** Stands in a stored message for a link that must never be stored. The real one is made as the message is sent. */
export const SECRET_LINK = 'https://link.invalid/';

/** For each kind of mail that holds `SECRET_LINK`, how to make the real one. Null means that it must no longer go. */
export type SecretLinks = Record<string, (ctx: Context, mailId: string) => Promise<string | null>>;

/** A stored message as Nodemailer takes it. */
export async function composeMessage(ctx: Context, mail: Mail, from: string, link: string): Promise<SendMailOptions> {
  const files = await ctx.db.select().from(mailAttachments).where(eq(mailAttachments.mailId, mail.id));
  const { company } = await ctx.settings.get();
  const [sender] = addressparser(from, { flatten: true });
  const message = {
    from: sender?.name ? from : { name: company.brand, address: sender?.address ?? from },
    // As objects, addresses are never parsed as lists.
    to: { name: '', address: mail.recipient },
    replyTo: mail.replyTo ? { name: '', address: mail.replyTo } : undefined,
    subject: mail.subject,
    messageId: mail.messageId,
    text: mail.text.replaceAll(SECRET_LINK, link),
    attachments: files.map(({ name, contentType, content }) => ({ filename: name, contentType, content })),
  };
  if (mail.personal) {
    const { fromName, cc, references } = mail.personal;
    return {
      ...message,
      from: fromName ? { name: fromName, address: sender?.address ?? from } : message.from,
      cc: cc.map((address) => ({ name: '', address })),
      inReplyTo: references.at(-1),
      references: references.length > 0 ? references : undefined,
      headers: { 'Content-Language': mail.language },
    };
  }
  return {
    ...message,
    html: mail.html.replaceAll(SECRET_LINK, link),
    icalEvent: mail.calendar ? { ...mail.calendar, filename: 'invite.ics' } : undefined,
    headers: {
      'Auto-Submitted': 'auto-generated',
      'X-Auto-Response-Suppress': 'OOF',
      'Content-Language': mail.language,
    },
  };
}
