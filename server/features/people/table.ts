import type { Day } from '@shared/rules/days';
import { people } from '@shared/schema';
import type { SQL } from 'drizzle-orm';
import { and, isNull, lt, not, or, sql } from 'drizzle-orm';
import { deleteEmptyPeople } from '../../intake/deletion';
import { forgetFormerAddresses } from '../../intake/people';
import { isAmong } from '../../platform/bulk';
import type { Context } from '../../platform/context';
import type { PersonalTable } from '../../platform/declarations/tables';
import { idsIn } from '../../platform/declarations/tables';

/** Leads with no activity since then, no follow-up to come, and nothing that a feature holds to be live. */
function isLapsed({ features }: Context, since: Date, today: Day): SQL | undefined {
  const isActive = features.flatMap(({ person }) => person?.isActive?.(sql`people.id`, since, today) ?? []);
  return and(
    lt(people.lastActivityAt, since),
    or(isNull(people.followUpDate), lt(people.followUpDate, today)),
    ...isActive.map((condition) => not(condition)),
  );
}

export const peopleTable: PersonalTable = {
  table: people,
  isRecord: true,
  find: ({ emails }) => sql`email = any(${emails})`,
  merge: 'The correction itself joins the two rows.',
  copy: {
    section: 'profile',
    href: '/admin/people/',
    async read({ tx, subject }) {
      const rows = await tx
        .select()
        .from(people)
        .where(isAmong(people.id, idsIn(subject, people)));
      return rows.map(({ searchText: _text, assigneeId: _assignee, notes, ...person }) => ({
        ...person,
        internalNotes: notes.map(({ id, text, writtenAt }) => ({ id, text, writtenAt })),
      }));
    },
  },
  async erase({ tx, ctx, subject }) {
    await deleteEmptyPeople(tx, ctx, idsIn(subject, people));
    await forgetFormerAddresses(tx, subject.emails);
  },
  expire: (ctx, { remove, periods, monthsAgo, today }) =>
    remove(people, isLapsed(ctx, monthsAgo(periods.leadMonths), today)),
};
