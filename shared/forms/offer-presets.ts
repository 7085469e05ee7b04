import * as z from 'zod';
import { LANGUAGES } from '../rules/language';
import { MAX_LENGTH } from '../rules/limits';
import { BILLINGS, MAX_OFFER_NOTE, OFFER_SERVICES } from '../rules/offers';
import { line, longText, optional, paragraphs } from './fields';
import { offerLineForm, unitCents } from './offer';

const MAX_PRICE_ITEMS = 200;
/** Leaves room in an offer for the SOC's own two lines. */
const MAX_TEMPLATE_LINES = 40;

/** The version that was read: 0 until the first save. */
const version = z.number().int().min(0);

const priceItem = z.object({
  description: line(MAX_LENGTH.listRow).min(1),
  descriptionEn: line(MAX_LENGTH.listRow).default(''),
  billing: z.enum(BILLINGS),
  unitCents: optional(unitCents),
});
export type PriceItem = z.output<typeof priceItem>;

export const priceListForm = z.object({ items: z.array(priceItem).max(MAX_PRICE_ITEMS), version });

export const priceListView = z.object({
  items: z.array(priceItem.extend({ descriptionEn: z.string(), unitCents: z.number().nullable() })),
  version,
  /** From the settings, where the site's calculator reads them too. */
  socItems: z.array(priceItem.extend({ descriptionEn: z.string(), unitCents: z.number().nullable() })),
});
export type PriceList = z.output<typeof priceListView>;

export const templateQuery = z.object({
  service: z.enum(OFFER_SERVICES).default('soc'),
  language: z.enum(LANGUAGES).default('it'),
});
export type TemplateKey = z.output<typeof templateQuery>;

export const templateForm = z.object({
  title: line(MAX_LENGTH.title).min(1),
  introduction: paragraphs(MAX_OFFER_NOTE),
  lines: z.array(offerLineForm).max(MAX_TEMPLATE_LINES),
  serviceTerms: longText,
  coverMessage: paragraphs(MAX_OFFER_NOTE),
  version,
});
export type OfferTemplate = z.output<typeof templateForm>;

export const applyTemplateForm = z.object({ service: z.enum(OFFER_SERVICES) });

export const offerCopyForm = z.object({ customer: z.enum(['same', 'other']) });
