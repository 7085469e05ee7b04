import type { AssigneeFilter } from '@shared/rules/assignment';
import { addDays, type Day, isWeekend } from '@shared/rules/days';
import type { Language } from '@shared/rules/language';
import type { Area, Role } from '@shared/rules/roles';
import { romeDay, romeInstant } from '@shared/rules/rome-time';
import { closedFor } from '@shared/rules/slots';
import { TODO_GROUPS, TODO_TITLES, todoWhen, UNREACHABLE } from '@shared/rules/todo';
import type { Settings, Todo } from '@shared/schema';
import type { Member } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { advisoryLock, type Tx, transaction } from '../../platform/database';
import type { Job } from '../../platform/jobs/job';
import { type Block, button, heading, list, note, paragraph } from '../../platform/mail/blocks';
import { mailMembers, type StaffMail } from '../../platform/mail/staff';
import { hasMailBetween } from '../../platform/mail/state';
import { listMembers } from '../../platform/members';
import { readSettings } from '../../platform/settings';
import { readTodo } from './service';

const KIND = 'todo';

const WORDS = {
  it: {
    title: 'Da fare oggi',
    week: 'I numeri della settimana',
    colleagues: 'In carico ai colleghi',
    open: 'Apri l’elenco',
    openOverview: 'Apri l’Overview',
    when: 'Questo messaggio arriva la mattina dei giorni lavorativi, se c’è qualcosa da fare.',
    whenWeekly: 'I numeri arrivano la mattina del primo giorno lavorativo della settimana.',
    turnOff: 'Puoi disattivare l’invio nelle impostazioni.',
  },
  en: {
    title: 'To do today',
    week: 'This week’s figures',
    colleagues: 'With your colleagues',
    open: 'Open the list',
    openOverview: 'Open the Overview',
    when: 'This message comes on working mornings, when there is something to do.',
    whenWeekly: 'The figures come on the week’s first working morning.',
    turnOff: 'You can turn this mail off in the settings.',
  },
};

/** The area that only this role and owners have, so that a change of role drops a list that has not gone yet. */
const OWN_AREA: Record<Role, Area> = { owner: 'owner', sales: 'sales', recruiter: 'hiring', editor: 'site' };

type Group = Todo['groups'][number];

/** One of each group that has items, in the usual order. */
function joinGroups(groups: Group[]): Group[] {
  return TODO_GROUPS.map((group) => {
    const parts = groups.filter((part) => part.group === group);
    return { group, items: parts.flatMap(({ items }) => items), hasMore: parts.some(({ hasMore }) => hasMore) };
  }).filter(({ items }) => items.length > 0);
}

function groupBlocks(groups: Group[], now: Date, language: Language, publicUrl: string): Block[] {
  return groups.flatMap(({ group, items, hasMore }) => [
    paragraph(`${TODO_TITLES[group][language]} (${items.length}${hasMore ? '+' : ''})`),
    list(
      items.map(({ name, company, at, isUnreachable, href }) => ({
        text: [name, company, todoWhen(group, at, now, language), isUnreachable && UNREACHABLE[language]]
          .filter(Boolean)
          .join(' · '),
        url: publicUrl + href,
      })),
    ),
  ]);
}

function isWorkingDay(day: Day, { availability }: Settings): boolean {
  return !isWeekend(day) && !closedFor(day, availability);
}

/** Whether no earlier day of this week was a working one. */
function startsWeek(day: Day, settings: Settings): boolean {
  const before = addDays(day, -1);
  return isWeekend(before) || (!isWorkingDay(before, settings) && startsWeek(before, settings));
}

async function weeklyBlocks(tx: Tx, ctx: Context, language: Language): Promise<Block[]> {
  const now = ctx.clock.now();
  const today = romeDay(now);
  if (!startsWeek(today, await readSettings(tx))) return [];
  const blocks: Block[] = [];
  for (const { weeklyReport } of ctx.features)
    blocks.push(...((await weeklyReport?.(tx, { ctx, now, today }, language)) ?? []));
  return blocks;
}

/** What this member may see: first their own and the unassigned, then their colleagues'. Null when there is nothing. */
async function morningMail(tx: Tx, ctx: Context, member: Member, expiresAt: Date): Promise<StaffMail | null> {
  const asMember: Context = { ...ctx, actor: { type: 'member', member } };
  const read = async (assignee?: AssigneeFilter): Promise<Group[]> =>
    (await readTodo(tx, asMember, { withDemo: false, assignee })).groups;
  const all = await read();
  const weekly = await weeklyBlocks(tx, asMember, member.language);
  const [hasTodo, hasWeekly] = [all.length > 0, weekly.length > 0];
  if (!hasTodo && !hasWeekly) return null;
  // Read apart from the rest, which could fill a group before any of these had its turn.
  const theirs = joinGroups([...(await read('mine')), ...(await read('unassigned'))]);
  const others = joinGroups(
    all.map((group) => ({
      ...group,
      items: group.items.filter(({ assigneeId }) => assigneeId && assigneeId !== member.id),
    })),
  );

  const now = ctx.clock.now();
  const { language } = member;
  const { publicUrl } = ctx.config;
  const t = WORDS[language];
  const groupNames = all.map(({ group }) => TODO_TITLES[group][language].toLowerCase()).join(', ');
  const when = hasTodo ? t.when : t.whenWeekly;
  return {
    kind: KIND,
    subject: hasTodo ? `${t.title}: ${groupNames}` : t.week,
    blocks: [
      ...(hasWeekly ? [heading(t.week), ...weekly] : []),
      ...(hasTodo ? [heading(t.title)] : []),
      ...groupBlocks(theirs, now, language, publicUrl),
      ...(others.length > 0 ? [heading(t.colleagues)] : []),
      ...groupBlocks(others, now, language, publicUrl),
      button(hasTodo ? t.open : t.openOverview, `${publicUrl}/admin`),
      note(member.role === 'owner' ? `${when} ${t.turnOff}` : when),
    ],
    about: null,
    expiresAt,
  };
}

/** Mails each member their "Da fare" on working mornings. A run that is made up after noon sends nothing. */
export const mailTodo: Job = {
  name: 'mail-todo',
  schedule: { dailyAt: '07:30' },
  run: (ctx) =>
    transaction(ctx.db, async (tx) => {
      const now = ctx.clock.now();
      const today = romeDay(now);
      const noon = romeInstant(today, '12:00');
      const settings = await readSettings(tx);
      const isWorkingMorning = now < noon && isWorkingDay(today, settings);
      if (!ctx.config.mail || !settings.todo.morningMail || !isWorkingMorning) return;

      await advisoryLock(tx, 'mail-todo');
      if (await hasMailBetween(tx, KIND, romeInstant(today), noon)) return;
      for (const member of await listMembers(tx, ctx.config)) {
        await mailMembers(tx, ctx, [member], OWN_AREA[member.role], () => morningMail(tx, ctx, member, noon));
      }
    }),
};
