import * as z from 'zod';
import { DEAL_STAGES, DEAL_STATUSES, LOST_REASONS, MAX_DEAL_CENTS, MAX_LOST_NOTE, MAX_NEXT_STEP } from '../rules/deals';
import { listQuery } from './api';
import { assigneeChoice, assigneeQuery } from './assignment';
import {
  clearable,
  company,
  day,
  email,
  line,
  optional,
  paragraphs,
  personName,
  recordId,
  service,
  withExpected,
} from './fields';
import { problem } from './issues';

const plan = {
  company: clearable(company),
  valueCents: z.int().min(0).max(MAX_DEAL_CENTS).optional(),
  assigneeId: assigneeChoice.optional(),
  nextStep: clearable(line(MAX_NEXT_STEP)),
  nextStepDate: clearable(day),
  expectedClose: clearable(day),
};

/** For a person who has a page, or for a name and an address. */
export const newDealForm = z
  .object({
    personId: optional(recordId),
    firstName: optional(personName),
    lastName: optional(personName),
    email: optional(email),
    service,
    ...plan,
  })
  .superRefine((form, context) => {
    const missing = form.personId ? [] : (['firstName', 'lastName', 'email'] as const).filter((field) => !form[field]);
    const needed = problem({ it: 'serve per un nuovo cliente', en: 'is needed for a new customer' });
    for (const field of missing) context.addIssue({ code: 'custom', path: [field], ...needed });
  });
export type NewDealForm = z.output<typeof newDealForm>;

export const dealChangeForm = withExpected(
  z.object({
    ...plan,
    service: service.optional(),
    stage: z.enum(DEAL_STAGES).optional(),
    lostReason: clearable(z.enum(LOST_REASONS)),
    lostNote: clearable(paragraphs(MAX_LOST_NOTE)),
    isDropped: z.boolean().optional(),
  }),
);
export type DealChangeForm = z.output<typeof dealChangeForm>;

export const dealBoardQuery = assigneeQuery.extend({ q: optional(line(200)), service: optional(service) });
export type DealBoardQuery = z.output<typeof dealBoardQuery>;

export const dealListQuery = listQuery(DEAL_STATUSES).and(
  assigneeQuery.extend({
    service: optional(service),
    personId: optional(recordId),
    /** A request, or any revision of an offer. */
    recordId: optional(recordId),
    lostReason: optional(z.enum([...LOST_REASONS, 'unknown'])),
    closedFrom: optional(day),
    closedTo: optional(day),
  }),
);
export type DealListQuery = z.output<typeof dealListQuery>;
