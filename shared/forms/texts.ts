import * as z from 'zod';
import { LANGUAGES, type Language } from '../rules/language';
import { type Changes, type Dictionary, MAX_BODY_LENGTH, MAX_LIST_ITEMS, type TextPage } from '../rules/texts';
import { count, paragraphs } from './fields';

const MAX_KEYS = 2000;

const key = z.string().max(200);
const ids = z.array(z.string().max(60)).max(MAX_LIST_ITEMS * 2);
const language = z.enum(LANGUAGES);
const localized = z.object({ it: z.string(), en: z.string() });
const texts = z.record(z.string(), z.string());

/** Typed by hand: these come from our own defaults and rules, and a recursive schema would check nothing more. */
const object = <Shape>() => z.record(z.string(), z.unknown()) as unknown as z.ZodType<Shape, Shape>;

export const textsQuery = z.object({ language: language.default('it') });

export const textEditForm = z.object({
  texts: z.record(key, paragraphs(MAX_BODY_LENGTH).nullable()).optional(),
  lists: z.record(key, ids.nullable()).optional(),
  reviewed: z.array(key).max(MAX_KEYS).optional(),
  /** Texts and lists as the caller last read them. If one has changed since, the edit is refused as stale. */
  expected: z.record(key, z.union([z.string(), ids])).optional(),
});
export type TextEditForm = z.output<typeof textEditForm>;

/** With `revision`, a step is refused if the draft has changed since the caller read it. */
export const textStepQuery = textsQuery.extend({ revision: count(0, 1_000_000_000).optional() });

/** When a legal page last changed, and its earlier versions, newest first. */
const editionView = z.object({
  since: z.iso.datetime(),
  earlier: z.object({ number: z.number(), since: z.iso.datetime(), until: z.iso.datetime() }).array(),
});
export type Edition = z.output<typeof editionView>;

export const dictionaryView = object<Dictionary>();

export const legalVersionView = z.object({ since: z.date(), until: z.date(), texts: dictionaryView });

export const textPageSummaryView = z.object({
  page: z.string(),
  name: localized,
  path: z.string().nullable(),
  isLegal: z.boolean(),
  publishedAt: z.date().nullable(),
  /** How many texts and lists differ from the defaults, and how many from what is published. */
  edited: z.number(),
  unpublished: z.number(),
  behind: z.number(),
  orphans: z.number(),
});
export type TextPageSummary = z.output<typeof textPageSummaryView>;

export const textPageView = z.object({
  page: z.string(),
  language,
  /** The draft in that language, with its placeholders unfilled. */
  texts,
  lists: z.record(z.string(), z.string().array()),
  behind: z.string().array(),
  orphans: z.object({ key: z.string(), language, text: z.string() }).array(),
  revision: z.number(),
  publishedAt: z.date().nullable(),
  edition: editionView.nullable(),
  definition: object<TextPage>(),
  draft: object<Changes>(),
  published: object<Changes>(),
});
export type TextPageView = z.output<typeof textPageView>;

/** A publication, or a draft that was set aside when it was discarded or replaced. */
export const TEXT_VERSION_KINDS = ['published', 'draft'] as const;

export const textVersionView = z.object({
  id: z.uuid(),
  kind: z.enum(TEXT_VERSION_KINDS),
  createdAt: z.date(),
  author: z.string().nullable(),
  /** The texts and lists in which it differed from what was then published. */
  keys: z.string().array(),
});
export type TextVersion = z.output<typeof textVersionView>;

export const textVersionDetailView = textVersionView.extend({ changes: object<Changes>() });

export type LegalTexts = Record<Language, Dictionary>;
