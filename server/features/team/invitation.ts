import { DAY_MS } from '@shared/rules/days';
import { localizedPath } from '@shared/rules/language';
import { ROLE_NAMES, ROLE_SCOPES } from '@shared/rules/role-words';
import { outbox, type TeamMember } from '@shared/schema';
import { and, desc, eq, isNotNull, type SQL } from 'drizzle-orm';
import { type Member, memberOf } from '../../platform/actor';
import type { Context } from '../../platform/context';
import type { Queryable, Tx } from '../../platform/database';
import { button, details, heading, note, paragraph } from '../../platform/mail/blocks';
import { dropMail } from '../../platform/mail/outbox';
import { mailMembers } from '../../platform/mail/staff';
import { readSettings } from '../../platform/settings';

const KIND = 'team_invitation';
const WORTH_SENDING_MS = 7 * DAY_MS;

const WORDS = {
  it: {
    subject: (brand: string) => `Invito all’area riservata di ${brand}`,
    text: (brand: string) => `Da oggi fai parte del team che lavora nell’area riservata di ${brand}.`,
    invitedBy: 'Invito di',
    role: 'Ruolo',
    scope: 'Hai accesso a',
    byProvider: (email: string) => `Per entrare, apri la pagina di accesso e usa il tuo account aziendale ${email}.`,
    byLink: (email: string) =>
      `Per entrare, apri la pagina di accesso e scrivi il tuo indirizzo, ${email}: ricevi subito un link personale. Non serve una password.`,
    button: 'Vai alla pagina di accesso',
    note: 'L’invito non scade. Se non lo aspettavi, puoi ignorarlo.',
  },
  en: {
    subject: (brand: string) => `Your invitation to the ${brand} admin`,
    text: (brand: string) => `You are now on the team that works in the ${brand} admin.`,
    invitedBy: 'Invited by',
    role: 'Role',
    scope: 'You have access to',
    byProvider: (email: string) => `To get in, open the sign-in page and use your work account, ${email}.`,
    byLink: (email: string) =>
      `To get in, open the sign-in page and enter your address, ${email}: a personal link arrives straight away. There is no password.`,
    button: 'Go to the sign-in page',
    note: 'This invitation doesn’t expire. If you weren’t expecting it, you can ignore it.',
  },
};

const isInvitationOf = (member: Member): SQL | undefined => and(eq(outbox.kind, KIND), eq(outbox.memberId, member.id));

/** Answers whether one had not gone yet. */
export async function dropUnsentInvitation(tx: Tx, { clock }: Context, member: Member): Promise<boolean> {
  return (await dropMail(tx, isInvitationOf(member), 'superseded', clock.now())).length > 0;
}

/** It holds no secret and only says how to get in, so it works whenever it is read, and is harmless if forwarded. */
export async function queueInvitation(tx: Tx, ctx: Context, member: Member): Promise<void> {
  const { email, role, language } = member;
  const { brand } = (await readSettings(tx)).company;
  const words = WORDS[language];
  await mailMembers(tx, ctx, [member], 'team', () => ({
    kind: KIND,
    replyTo: memberOf(ctx.actor)?.email,
    subject: words.subject(brand),
    blocks: [
      heading(words.subject(brand)),
      paragraph(words.text(brand)),
      details([
        { label: words.invitedBy, value: memberOf(ctx.actor)?.name },
        { label: words.role, value: ROLE_NAMES[role][language] },
        { label: words.scope, value: ROLE_SCOPES[role][language] },
      ]),
      paragraph(ctx.config.oidc ? words.byProvider(email) : words.byLink(email)),
      button(words.button, ctx.config.publicUrl + localizedPath('/login', language)),
      note(words.note),
    ],
    about: null,
    expiresAt: new Date(ctx.clock.now().getTime() + WORTH_SENDING_MS),
  }));
}

/** Each member's newest invitation, by their id. */
export async function readInvitations(db: Queryable): Promise<Map<string | null, TeamMember['invitation']>> {
  const { memberId, id, status, reason, createdAt } = outbox;
  const newest = await db
    .selectDistinctOn([memberId], { memberId, id, status, reason, createdAt })
    .from(outbox)
    .where(and(isNotNull(memberId), eq(outbox.kind, KIND)))
    .orderBy(memberId, desc(createdAt), eq(status, 'dropped'));
  return new Map(newest.map(({ memberId, ...invitation }) => [memberId, invitation]));
}
