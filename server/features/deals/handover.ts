import { DAY_MS } from '@shared/rules/days';
import { fullName } from '@shared/rules/names';
import { SERVICE_NAMES } from '@shared/rules/services';
import type { DealRow } from '@shared/schema';
import { dropUnsentNotices } from '../../intake/assignment-notice';
import { lockPerson } from '../../intake/people';
import { memberOf } from '../../platform/actor';
import type { Context } from '../../platform/context';
import type { Tx } from '../../platform/database';
import { emit } from '../../platform/events';
import { button, heading } from '../../platform/mail/blocks';
import { mailMembers } from '../../platform/mail/staff';
import { listMembers } from '../../platform/members';

const NOTICE_LASTS_MS = 7 * DAY_MS;

const WORDS = {
  it: { title: 'Trattativa assegnata a te', open: 'Apri la trattativa' },
  en: { title: 'Deal assigned to you', open: 'Open the deal' },
};

declare module '../../platform/events' {
  interface Events {
    /** A member gave this deal alone to somebody, or to nobody. */
    'deal.assigned': { deal: DealRow; from: string | null };
  }
}

/** Tells the colleague who was given a deal. Taking one yourself sends no mail. */
export async function announceHandover(tx: Tx, ctx: Context, deal: DealRow, from: string | null): Promise<void> {
  const { id, personId, assigneeId, service, isDemo } = deal;
  if (!personId || assigneeId === from) return;
  const now = ctx.clock.now();
  await emit(tx, ctx, 'deal.assigned', { deal, from, at: now });
  await dropUnsentNotices(tx, [id], now);
  if (assigneeId === memberOf(ctx.actor)?.id) return;

  const assignees = (await listMembers(tx, ctx.config, 'sales')).filter((member) => member.id === assigneeId);
  const name = fullName(await lockPerson(tx, personId));
  await mailMembers(tx, ctx, assignees, 'sales', ({ language }) => {
    const title = `${WORDS[language].title}: ${name}, ${SERVICE_NAMES[service][language]}`;
    return {
      kind: 'assignment',
      subject: title,
      blocks: [heading(title), button(WORDS[language].open, `${ctx.config.publicUrl}/admin/deals?id=${id}`)],
      about: { kind: 'deal', row: { id, personId, isDemo, isSpam: false } },
      expiresAt: new Date(now.getTime() + NOTICE_LASTS_MS),
    };
  });
}
