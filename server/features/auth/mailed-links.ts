import { HOUR_MS, MINUTE_MS } from '@shared/rules/days';
import type { Language } from '@shared/rules/language';
import { loginLinks, outbox } from '@shared/schema';
import { and, eq, exists, gt, or } from 'drizzle-orm';
import type { Config } from '../../platform/config';
import type { Context } from '../../platform/context';
import { advisoryLock, type Tx, transaction } from '../../platform/database';
import { AppError } from '../../platform/errors';
import { enqueue, type Job } from '../../platform/jobs/job';
import { button, heading, note, paragraph } from '../../platform/mail/blocks';
import { SECRET_LINK, type SecretLinks } from '../../platform/mail/message';
import { isWaiting, queueMail, URGENT } from '../../platform/mail/outbox';
import { findMember, listMembers } from '../../platform/members';
import { createLoginLink, LINK_MINUTES } from './login-links';
import { mustUsePasskey } from './passkeys/requirement';

const KIND = 'sign_in';
const LINKS_AN_HOUR = 3;
/** A link with less time left could expire before its owner has opened it. */
const USABLE_MS = 5 * MINUTE_MS;

const WORDS = {
  it: {
    title: 'Il tuo link di accesso',
    text: `Il link apre l’area riservata. Vale una sola volta, per ${LINK_MINUTES} minuti.`,
    button: 'Accedi',
    warning: 'Non inoltrarlo. Se non l’hai chiesto tu, ignora questo messaggio: senza il link nessuno può entrare.',
  },
  en: {
    title: 'Your sign-in link',
    text: `This link opens the admin. It works once, for ${LINK_MINUTES} minutes.`,
    button: 'Sign in',
    warning: 'Don’t forward it. If you didn’t ask for it, ignore this message: nobody can get in without the link.',
  },
};

/** Never with OIDC, where a mailed link would bypass the provider's second factor. */
export function canMailLinks({ oidc, mail }: Config): boolean {
  return oidc === null && mail !== null;
}

export const signInSecretLinks: SecretLinks = {
  async [KIND](ctx, mailId) {
    const [mail] = await ctx.db.select({ to: outbox.recipient }).from(outbox).where(eq(outbox.id, mailId));
    const member = mail && canMailLinks(ctx.config) && (await findMember(ctx.db, ctx.config, mail.to));
    if (!member || (await mustUsePasskey(ctx.db, ctx.config, member.email))) return null;
    return createLoginLink(ctx, { email: member.email, mailId });
  },
};

/**
 * Anyone can ask for a member's link. Past their hourly limit another goes only when they have no usable one, so
 * that a stranger can neither flood them nor lock them out.
 */
async function isLinkDue(tx: Tx, to: string, now: Date): Promise<boolean> {
  const fromNow = (ms: number): Date => new Date(now.getTime() + ms);
  const isRecent = and(eq(outbox.recipient, to), eq(outbox.kind, KIND), gt(outbox.createdAt, fromNow(-HOUR_MS)));
  if ((await tx.$count(outbox, isRecent)) < LINKS_AN_HOUR) return true;
  const unspent = tx
    .select()
    .from(loginLinks)
    .where(and(eq(loginLinks.mailId, outbox.id), gt(loginLinks.expiresAt, fromNow(USABLE_MS))));
  const makesItNeedless = or(
    and(eq(outbox.status, 'sent'), exists(unspent)),
    and(isWaiting, gt(outbox.expiresAt, fromNow(USABLE_MS))),
    // A server that has just refused one would refuse the next.
    and(eq(outbox.status, 'failed'), gt(outbox.updatedAt, fromNow(-MINUTE_MS))),
  );
  return (await tx.$count(outbox, and(isRecent, makesItNeedless))) === 0;
}

export const mailSignInLink: Job<{ memberId: string | null; language: Language; askedAt: number }> = {
  name: 'mail-sign-in-link',
  async run(ctx, { memberId, language, askedAt }) {
    await transaction(ctx.db, async (tx) => {
      await advisoryLock(tx, KIND);
      const member = (await listMembers(tx, ctx.config)).find(({ id }) => id === memberId);
      if (!member || (await mustUsePasskey(tx, ctx.config, member.email))) return;
      if (!(await isLinkDue(tx, member.email, ctx.clock.now()))) return;
      const words = WORDS[language];
      await queueMail(tx, ctx, {
        kind: KIND,
        audience: 'staff',
        to: member.email,
        member,
        language,
        subject: words.title,
        blocks: [heading(words.title), paragraph(words.text), button(words.button, SECRET_LINK), note(words.warning)],
        about: null,
        expiresAt: new Date(askedAt + LINK_MINUTES * MINUTE_MS),
      });
    });
  },
};

/** Does the same work for any address, so that neither the answer nor its timing says who is on the team. */
export async function requestLink({ db, config, clock }: Context, email: string, language: Language): Promise<void> {
  if (!canMailLinks(config)) {
    throw new AppError('conflict', {
      it: 'Su questo sito i link di accesso non si inviano per email.',
      en: 'This site doesn’t send sign-in links by email.',
    });
  }
  const member = await findMember(db, config, email);
  const request = { memberId: member?.id ?? null, language, askedAt: clock.now().getTime() };
  await enqueue(db, mailSignInLink, request, { priority: URGENT });
}
