import { type Addressee, fillMessage } from '@shared/rules/decisions';
import { LOCALES } from '@shared/rules/language';
import type { MessageStatus } from '@shared/rules/mail';
import { type CandidateMessage, type DecisionPlan, type DecisionPlanForm, jobApplications } from '@shared/schema';
import { and, ne } from 'drizzle-orm';
import { type RequestRow, readRequest } from '../../../intake/requests';
import { idsOf, isAmong } from '../../../platform/bulk';
import type { Context } from '../../../platform/context';
import type { Queryable } from '../../../platform/database';
import { knownPosition } from '../mails';
import { bookedInterviews } from './booked';
import { templatesFor } from './templates';

type Application = RequestRow<'application'>;

/** One person's applications get one message, in the language of the first, which names all their positions. */
export async function addresseeOf(db: Queryable, first: Application, others: Application[] = []): Promise<Addressee> {
  const { firstName, lastName, language } = first;
  const titles = new Set<string>();
  for (const application of [first, ...others]) {
    const title = await knownPosition(db, application, language);
    if (title) titles.add(title);
  }
  const position = new Intl.ListFormat(LOCALES[language]).format([...titles].sort());
  return { firstName, lastName, language, position: position || null };
}

/** A message for the admin to edit, in the candidate's language. */
export async function draftMessage(ctx: Context, id: string, status: MessageStatus): Promise<CandidateMessage> {
  const addressee = await addresseeOf(ctx.db, await readRequest(ctx.db, 'application', id));
  const { subject, body } = templatesFor(status, (await ctx.settings.get()).company.brand)[addressee.language];
  return { subject, body: fillMessage(body, addressee) };
}

/** What a decision would do, for the preview. It takes the applications in the order given, as the decision does. */
export async function planDecision(ctx: Context, { ids, status }: DecisionPlanForm): Promise<DecisionPlan> {
  const changing = await ctx.db
    .select()
    .from(jobApplications)
    .where(and(isAmong(jobApplications.id, ids), ne(jobApplications.status, status)));
  changing.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));

  const people = new Map<string, { first: Application; others: Application[] }>();
  for (const application of changing.filter(({ isSpam }) => !isSpam)) {
    const person = people.get(application.email.toLowerCase());
    if (person) person.others.push(application);
    else people.set(application.email.toLowerCase(), { first: application, others: [] });
  }
  const recipients: DecisionPlan['recipients'] = [];
  for (const { first, others } of people.values()) {
    recipients.push({ ...first, ...(await addresseeOf(ctx.db, first, others)), applications: others.length + 1 });
  }

  const booked = await bookedInterviews(ctx.db, ctx, status === 'rejected' ? idsOf(changing) : []);
  const { brand } = (await ctx.settings.get()).company;
  return {
    hasMailServer: Boolean(ctx.config.mail),
    templates: templatesFor(status, brand),
    invitations: templatesFor('invitation', brand),
    recipients,
    interviews: changing.flatMap((application) => {
      const startsAt = booked.get(application.id);
      return startsAt ? { ...application, startsAt } : [];
    }),
  };
}
