import * as z from 'zod';
import { ARTICLE_KINDS, ARTICLE_SERVICES, ARTICLE_STATUSES, MAX_ARTICLE_LENGTH as MAX } from '../rules/articles';
import { LANGUAGES } from '../rules/language';
import { listQuery } from './api';
import { clearable, expected, instant, line, optional, paragraphs, recordId, withExpected } from './fields';
import { problem } from './issues';

const slug = line(MAX.slug).refine(
  (value) => /^([a-z\d]+(-[a-z\d]+)*)?$/.test(value),
  problem({
    it: 'usa solo lettere minuscole senza accenti, cifre e trattini',
    en: 'use only lower-case letters without accents, digits and hyphens',
  }),
);

/** A draft may be incomplete. What is left out stays as it is, and a blank `slug` is made from the title. */
const texts = z
  .object({
    title: line(MAX.title),
    slug,
    summary: paragraphs(MAX.summary),
    body: paragraphs(MAX.body),
    sector: line(MAX.fact),
    size: line(MAX.fact),
    result: line(MAX.fact),
    formHeading: line(MAX.formHeading),
    formButton: line(MAX.formButton),
  })
  .partial();

const details = z.object({
  kind: z.enum(ARTICLE_KINDS).optional(),
  service: clearable(z.enum(ARTICLE_SERVICES)),
  coverId: clearable(recordId),
  authorId: clearable(recordId),
});

export const articleForm = z.object({ language: z.enum(LANGUAGES), ...texts.shape, ...details.shape });
export type ArticleForm = z.output<typeof articleForm>;

/** `expected.revision` is the one that was read, or 0 for a language that had no text. */
export const articleTextForm = z.object({ ...texts.shape, expected: expected(['revision']) });
export type ArticleTextForm = z.output<typeof articleTextForm>;

export const articleDetailsForm = withExpected(details);
export type ArticleDetailsForm = z.output<typeof articleDetailsForm>;

/** Every language that has a text, unless some are named. */
const languages = z.array(z.enum(LANGUAGES)).min(1).max(LANGUAGES.length).optional();

/** A future `at` schedules it, and a past one dates it. `expected` holds the revision that was read of each language. */
export const articlePublishForm = z.object({ languages, at: optional(instant), expected: expected([...LANGUAGES]) });
export type ArticlePublishForm = z.output<typeof articlePublishForm>;

export const articleUnpublishForm = z.object({ languages });

export const articleListQuery = z.intersection(
  listQuery(ARTICLE_STATUSES),
  z.object({ kind: optional(z.enum(ARTICLE_KINDS)) }),
);
export type ArticleListQuery = z.output<typeof articleListQuery>;
