import * as z from 'zod';
import { EXPERIENCE_RANGES } from '../rules/careers';
import { MAX_OPINION_NOTE, NONE, VERDICTS } from '../rules/screening';
import { APPLICATION_STATUSES } from '../rules/statuses';
import { assigneeQuery } from './assignment';
import { clearable, line, optional, paragraphs } from './fields';
import { problem } from './issues';

const positionFilter = z
  .string()
  .refine(
    (value) => value === NONE || z.guid().safeParse(value).success,
    problem({ it: 'indica l’id di una posizione, oppure none', en: 'give a position’s id, or none' }),
  );

/** The filters that only the list of applications has. */
export const screeningQuery = z.object({
  position: optional(positionFilter).describe('A position’s id, or `none` for the applications that have no position'),
  experience: optional(z.enum([...EXPERIENCE_RANGES, NONE])).describe('Years, or `none`. Write `10+` as `10%2B`'),
  opinion: optional(z.enum([...VERDICTS, NONE])).describe(
    'The caller’s own opinion, or `none` if they have given none',
  ),
});
export type ScreeningQuery = z.output<typeof screeningQuery>;

export const applicationCountsQuery = screeningQuery.extend({ ...assigneeQuery.shape, q: optional(line(200)) });
export type ApplicationCountsQuery = z.output<typeof applicationCountsQuery>;

export const applicationCountsView = z.record(z.enum(APPLICATION_STATUSES), z.number());
export type ApplicationCounts = z.output<typeof applicationCountsView>;

/** A field that is left out stays as it is, and null clears it. */
export const opinionForm = z.object({
  verdict: z.enum(VERDICTS).nullable().optional(),
  note: clearable(paragraphs(MAX_OPINION_NOTE)),
});
export type OpinionForm = z.output<typeof opinionForm>;

export const opinionView = z.object({
  memberId: z.string(),
  verdict: z.enum(VERDICTS).nullable(),
  note: z.string().nullable(),
  updatedAt: z.date(),
});
export type Opinion = z.output<typeof opinionView>;

export const otherApplicationView = z.object({
  id: z.string(),
  position: z.string(),
  status: z.enum(APPLICATION_STATUSES),
  createdAt: z.date(),
});
export type OtherApplication = z.output<typeof otherApplicationView>;

/** What a row of the list of applications has beside the application. */
export const screeningView = z.object({
  opinions: z.array(opinionView),
  /** How many applications came from the same address before this one. */
  earlierApplications: z.number(),
});
export type Screening = z.output<typeof screeningView>;

/** What a row of the list of positions has beside the position. */
export const positionTallyView = z.object({ applications: z.number(), awaiting: z.number() });
export type PositionTally = z.output<typeof positionTallyView>;
