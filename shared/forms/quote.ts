import * as z from 'zod';
import { MAX_LENGTH, MAX_QUOTE_ENDPOINTS } from '../rules/limits';
import { MODULE_IDS, MODULES, type ModuleConfig, type ModuleId, type ModuleOption } from '../rules/modules';
import { QUOTE_OUTCOMES, QUOTE_STATUSES } from '../rules/statuses';
import { checksField } from './checks';
import { clearable, company, count, longText, optional, paragraphs, senderFields, statusChange } from './fields';

// A list of values, such as domains, is kept as the text that the form would have sent.
const joinList = (value: unknown): unknown =>
  Array.isArray(value) && value.every((item) => typeof item === 'string') ? value.join(', ') : value;

function optionField(option: ModuleOption): z.ZodType {
  switch (option.type) {
    case 'switch':
      return z.boolean().default(option.initial);
    case 'count':
      return count(1, MAX_QUOTE_ENDPOINTS).default(option.initial);
    case 'text':
      return z.preprocess(joinList, paragraphs(MAX_LENGTH.url)).default(option.initial);
    case 'choice':
      return z.enum(Object.keys(option.choices)).default(option.initial);
  }
}

function moduleChoice(id: ModuleId) {
  const options = Object.entries(MODULES[id].options).map(([key, option]) => [key, optionField(option)]);
  const config = z.preprocess((value) => value ?? {}, z.object(Object.fromEntries(options)));
  return z.object({
    id: z.literal(id),
    selected: z.boolean().default(true),
    config: config.prefault({}) as z.ZodType as z.ZodDefault<z.ZodType<ModuleConfig, ModuleConfig>>,
  });
}

type ModuleChoice = ReturnType<typeof moduleChoice>;

const selectedModules = z
  .array(z.discriminatedUnion('id', MODULE_IDS.map(moduleChoice) as [ModuleChoice, ...ModuleChoice[]]))
  .max(MODULE_IDS.length * 2)
  .transform((choices) =>
    MODULE_IDS.flatMap((id) => choices.find((choice) => choice.id === id && choice.selected) ?? []),
  )
  .check(z.minLength(1));

export const quoteForm = z.object({
  ...senderFields,
  company: optional(company),
  endpoints: count(1, MAX_QUOTE_ENDPOINTS),
  selectedModules,
  additionalRequirements: optional(longText),
  checks: checksField,
});
export type QuoteForm = z.output<typeof quoteForm>;

export const quoteStatusForm = statusChange(QUOTE_STATUSES, {
  outcome: clearable(z.enum(QUOTE_OUTCOMES)),
  notes: clearable(longText),
});
export type QuoteStatusForm = z.output<typeof quoteStatusForm>;
