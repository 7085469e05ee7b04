import { createSelectSchema } from 'drizzle-zod';
import * as z from 'zod';
import { contractRowView } from '../forms/contracts';
import { ARTICLE_KINDS } from '../rules/articles';
import { OFFER_STATES } from '../rules/offers';
import type { SalesKind } from '../rules/requests';
import { REQUESTS, SALES_KINDS } from '../rules/requests';
import { mailView } from './mail';
import { offers } from './offers';
import { history, people } from './people';
import { REQUEST_VIEWS } from './requests';

const named = { id: z.string(), firstName: z.string(), lastName: z.string(), email: z.string() };

const offerSummary = createSelectSchema(offers)
  .pick({ id: true, number: true, revision: true, title: true, netCents: true, validUntil: true })
  .extend({
    state: z.enum(OFFER_STATES),
    mailStatus: mailView.shape.status.nullish(),
    company: z.string().nullable(),
    createdAt: z.date(),
  });

export const historyView = createSelectSchema(history).extend({
  details: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])),
});

/** The visit that led to a request. */
const source = z.object({
  subjectId: z.string(),
  source: z.string(),
  medium: z.string(),
  campaign: z.string(),
  entryPage: z.string(),
});

const requestLists = Object.fromEntries(
  SALES_KINDS.map((kind) => [REQUESTS[kind].collection, z.array(REQUEST_VIEWS[kind])]),
) as {
  [Kind in SalesKind as (typeof REQUESTS)[Kind]['collection']]: z.ZodArray<(typeof REQUEST_VIEWS)[Kind]>;
};

/** Everything about one person. Each list but `notes` is newest first, and `isPartial` says that one was cut short. */
export const personView = createSelectSchema(people)
  .omit({ searchText: true, assigneeId: true })
  .extend({
    notes: z.array(
      z.object({
        id: z.string(),
        text: z.string(),
        writtenAt: z.string(),
        writtenBy: z.string().optional(),
        editedBy: z.string().optional(),
      }),
    ),
    ...requestLists,
    offers: z.array(offerSummary),
    contracts: z.array(contractRowView),
    mail: z.array(
      mailView.pick({ id: true, subject: true, status: true, reason: true, sentAt: true, createdAt: true }),
    ),
    history: z.array(historyView),
    sources: z.array(source),
    colleagues: z.array(z.object(named)),
    isPartial: z.boolean(),
    /** The server's clock, by which a call is still to come and a follow-up is due. */
    now: z.date(),
  });
export type PersonView = z.output<typeof personView>;

/** `excerpt` is the passage of a message that matched, when name, company and address don't explain the match. */
const hit = z.object({ ...named, excerpt: z.string().nullable() });

export const searchView = z.object({
  people: z.array(hit.extend({ company: z.string().nullable() })),
  /** Their ids are those of applications. `cvMatch` is the passage of the CV that matched. */
  candidates: z.array(hit.extend({ position: z.string(), cvMatch: z.string().nullish() })),
  /** A title is blank in a language that the piece lacks. */
  articles: z.array(
    z.object({ id: z.string(), kind: z.enum(ARTICLE_KINDS), title: z.object({ it: z.string(), en: z.string() }) }),
  ),
  hasMore: z.boolean(),
});
export type SearchResults = z.output<typeof searchView>;
