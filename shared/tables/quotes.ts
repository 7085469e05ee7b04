import { sql } from 'drizzle-orm';
import { bigint, index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { createSelectSchema } from 'drizzle-zod';
import * as z from 'zod';
import { checksView } from '../forms/checks';
import { MODULE_IDS, type SelectedModule } from '../rules/modules';
import { QUOTE_OUTCOMES, QUOTE_STATUSES } from '../rules/statuses';
import { checkColumns } from './checks';
import { requestColumns, requestIndexes, requestSearchText } from './columns';
import { notesEditColumns, personId } from './people';

export const socQuotes = pgTable(
  'soc_quotes',
  {
    ...requestColumns(),
    personId: personId(),
    company: text(),
    /** Plain digits. */
    endpoints: text().notNull(),
    /** The calculator's net price of the first year when the request arrived. Null above its range. */
    estimateCents: bigint({ mode: 'number' }),
    selectedModules: jsonb().$type<SelectedModule[]>().notNull(),
    additionalRequirements: text(),
    status: text({ enum: QUOTE_STATUSES }).notNull().default('pending'),
    outcome: text({ enum: QUOTE_OUTCOMES }),
    closedFrom: text({ enum: QUOTE_STATUSES }),
    notes: text(),
    ...checkColumns(),
    ...notesEditColumns(),
    searchText: requestSearchText('company', 'additional_requirements', 'checks_words'),
  },
  (table) => [
    ...requestIndexes('soc_quotes', table, QUOTE_STATUSES),
    index('soc_quotes_person').on(table.personId),
    index('soc_quotes_waiting').on(table.createdAt).where(sql`status in ('pending', 'reviewed') and not is_spam`),
  ],
);

const selectedModuleView = z.object({
  id: z.enum(MODULE_IDS),
  name: z.string(),
  selected: z.boolean(),
  config: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
});

export const quoteView = createSelectSchema(socQuotes, { checks: checksView.nullable() })
  .omit({ searchText: true, checksWords: true })
  .extend({ endpoints: z.coerce.number<string>(), selectedModules: z.array(selectedModuleView) });
export type Quote = z.output<typeof quoteView>;
