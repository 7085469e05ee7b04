import { isWeekend } from '@shared/rules/days';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import { closedFor } from '@shared/rules/slots';
import { TODO_TITLES, todoWhen, UNREACHABLE } from '@shared/rules/todo';
import type { Todo } from '@shared/schema';
import { OWNER_LANGUAGE } from '../../intake/notices';
import { advisoryLock, transaction } from '../../platform/database';
import type { Job } from '../../platform/jobs/job';
import { type Block, button, heading, list, note, paragraph } from '../../platform/mail/blocks';
import { queueMail } from '../../platform/mail/outbox';
import { hasMailBetween } from '../../platform/mail/state';
import { readSettings } from '../../platform/settings';
import { readTodo } from './service';

const KIND = 'todo';

function groupBlocks({ now, groups }: Todo, publicUrl: string): Block[] {
  return groups.flatMap(({ group, items, hasMore }) => [
    paragraph(`${TODO_TITLES[group][OWNER_LANGUAGE]} (${items.length}${hasMore ? '+' : ''})`),
    list(
      items.map(({ name, company, at, isUnreachable, href }) => ({
        text: [name, company, todoWhen(group, at, now, OWNER_LANGUAGE), isUnreachable && UNREACHABLE[OWNER_LANGUAGE]]
          .filter(Boolean)
          .join(' · '),
        url: publicUrl + href,
      })),
    ),
  ]);
}

/** Mails "Da fare" on working mornings. A run that is made up after noon sends nothing. */
export const mailTodo: Job = {
  name: 'mail-todo',
  schedule: { dailyAt: '07:30' },
  run: (ctx) =>
    transaction(ctx.db, async (tx) => {
      const now = ctx.clock.now();
      const today = romeDay(now);
      const noon = romeInstant(today, '12:00');
      const settings = await readSettings(tx);
      const isWorkingMorning = now < noon && !isWeekend(today) && !closedFor(today, settings.availability);
      if (!ctx.config.mail || !settings.todo.morningMail || !isWorkingMorning) return;

      await advisoryLock(tx, 'mail-todo');
      if (await hasMailBetween(tx, KIND, romeInstant(today), noon)) return;
      const todo = await readTodo(tx, ctx, { withDemo: false });
      if (todo.groups.length === 0) return;

      const { publicUrl, adminEmail } = ctx.config;
      await queueMail(tx, ctx, {
        kind: KIND,
        audience: 'staff',
        to: adminEmail,
        language: OWNER_LANGUAGE,
        subject: `Da fare oggi: ${todo.groups.map(({ group }) => TODO_TITLES[group][OWNER_LANGUAGE].toLowerCase()).join(', ')}`,
        blocks: [
          heading('Da fare oggi'),
          ...groupBlocks(todo, publicUrl),
          button('Apri l’elenco', `${publicUrl}/admin`),
          note(
            'Questo messaggio arriva la mattina dei giorni lavorativi, se c’è qualcosa da fare. Puoi disattivarlo nelle impostazioni.',
          ),
        ],
        about: null,
        expiresAt: noon,
      });
    }),
};
