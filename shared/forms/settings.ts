import * as z from 'zod';
import { WEEKDAYS } from '../rules/days';
import { CONFIRMABLE_ITEMS } from '../rules/launch';
import { MAX_LENGTH, MAX_LIST_ROWS } from '../rules/limits';
import { isVatNumber, tidyVatNumber } from '../rules/vat-number';
import { company, count, day, email, line, optional, paragraphs, phone, webAddress } from './fields';
import { problem } from './issues';
import { offerSettings } from './offer';
import { commitmentSettings } from './proof';

export const MAX_PRICE_CENTS = 100_000_000;
export const MAX_CAPITAL_CENTS = 100_000_000_000;
export const MAX_MILESTONES = 12;

const short = line(MAX_LENGTH.title);
const cents = z.number().int().min(0).max(MAX_PRICE_CENTS);
const figure = line(16).min(1);
const inBothLanguages = (field: z.ZodString) => z.object({ it: field.min(1), en: field });

const companySettings = z.object({
  brand: line(40).min(1),
  legalName: optional(company),
  address: optional(line(MAX_LENGTH.listRow)),
  vatNumber: optional(
    line(MAX_LENGTH.name)
      .overwrite(tidyVatNumber)
      .refine(
        isVatNumber,
        problem({
          it: 'servono 11 cifre con la cifra di controllo giusta',
          en: 'needs 11 digits with the right check digit',
        }),
      ),
  ),
  rea: optional(short),
  paidUpCapitalCents: optional(z.number().int().min(0).max(MAX_CAPITAL_CENTS)),
  soleShareholder: z.boolean(),
  pec: optional(email),
});

/** How the logo is shown. The image itself changes only by an upload. */
export const logoLookForm = z.object({ withName: z.boolean(), onWhite: z.boolean() });

const logoSettings = logoLookForm.extend({
  image: z.object({ version: z.string(), width: z.number(), height: z.number() }).nullable(),
});

const launchSettings = z.object({ confirmed: z.array(z.enum(CONFIRMABLE_ITEMS)).max(CONFIRMABLE_ITEMS.length) });

const contactSettings = z.object({
  email,
  careersEmail: email,
  privacyEmail: email,
  securityEmail: email,
  phone: optional(phone),
});

const partnerSettings = z.object({ name: optional(short), certifiedSince: count(1990, 2100) });

const pricingSettings = z.object({
  activationCents: cents,
  endpointYearCents: cents,
  vatPercent: z.number().min(0).max(100).multipleOf(0.01),
});

/** The platform's figures differ from page to page in the firm's material, so each page has its own. */
const figureSettings = z.object({
  heroEndpoints: figure,
  monitoring: figure,
  accuracy: figure,
  technologyClients: figure,
  technologyEndpoints: figure,
  partnershipClients: figure,
  partnershipEndpoints: figure,
  modules: figure,
  deploymentMinutes: figure,
  roiMonths: figure,
  costReduction: figure,
  productivityIncrease: figure,
  certifications: figure,
  training: figure,
  conferences: figure,
  updates: figure,
});

const certificationSettings = z.object({
  items: z
    .array(
      z.object({
        name: short.min(1),
        issuer: short.min(1),
        description: inBothLanguages(paragraphs(MAX_LENGTH.listRow)),
        level: inBothLanguages(short),
        category: inBothLanguages(short),
        verificationUrl: optional(webAddress),
      }),
    )
    .max(MAX_LIST_ROWS),
});

const milestoneSettings = z.object({
  items: z
    .array(
      z.object({
        year: count(1990, 2100),
        title: inBothLanguages(short),
        description: inBothLanguages(paragraphs(MAX_LENGTH.listRow)),
      }),
    )
    .max(MAX_MILESTONES),
});

const quarterHour = z.string().refine(
  (value) => /^(([01]\d|2[0-3]):(00|15|30|45)|24:00)$/.test(value),
  problem({
    it: 'scrivi un orario a quarti d’ora, come 09:15',
    en: 'enter a time on the quarter hour, such as 09:15',
  }),
);
const ENDS_BEFORE_START = {
  path: ['to'],
  ...problem({ it: 'la fine precede l’inizio', en: 'it ends before it starts' }),
};

const availabilitySettings = z.object({
  weeklyHours: z.record(
    z.enum(WEEKDAYS),
    z
      .array(z.object({ from: quarterHour, to: quarterHour }).refine(({ from, to }) => from < to, ENDS_BEFORE_START))
      .max(6),
  ),
  closures: z
    .array(
      z
        .object({ from: day, to: day, reason: optional(line(60)) })
        .refine(({ from, to }) => from <= to, ENDS_BEFORE_START),
    )
    .max(100),
  patronDay: optional(
    z
      .string()
      .refine((value) => day.safeParse(`2024-${value}`).success, problem({ it: 'scrivi MM-GG', en: 'enter MM-DD' })),
  ),
  bufferMinutes: count(0, 120),
  dailyCap: optional(count(1, 96)),
  minNoticeHours: count(0, 720),
  horizonDays: count(1, 120),
  meetingLink: optional(webAddress),
});

const retentionSettings = z.object({
  applicationMonths: count(1, 120),
  leadMonths: count(1, 120),
  visitMonths: count(1, 120),
  spamDays: count(1, 365),
});

/** What the owner reckons a request to be worth. Analytics shows these as estimates. */
const estimateSettings = z.object({ contactCents: cents, quoteCents: cents });

/** Settings are stored and saved one section at a time. */
export const settingsSchema = z.object({
  company: companySettings,
  logo: logoSettings,
  contacts: contactSettings,
  partner: partnerSettings,
  pricing: pricingSettings,
  figures: figureSettings,
  certifications: certificationSettings,
  milestones: milestoneSettings,
  commitments: commitmentSettings,
  availability: availabilitySettings,
  estimates: estimateSettings,
  offers: offerSettings,
  retention: retentionSettings,
  todo: z.object({ morningMail: z.boolean() }),
  launch: launchSettings,
});
export type Settings = z.output<typeof settingsSchema>;
export type SettingsSection = keyof Settings;

/** What `/api/site` answers: the sections that visitors may read. */
export const siteView = settingsSchema
  .pick({
    company: true,
    logo: true,
    contacts: true,
    partner: true,
    pricing: true,
    figures: true,
    certifications: true,
    milestones: true,
    retention: true,
  })
  .extend({ publicUrl: z.string(), mailEnabled: z.boolean() });
export type Site = z.output<typeof siteView>;
