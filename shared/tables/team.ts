import { pgTable, text } from 'drizzle-orm/pg-core';
import * as z from 'zod';
import { LANGUAGES } from '../rules/language';
import { ROLES } from '../rules/roles';
import { id, timestamps } from './columns';

/** Everyone who is or was on the team. A row outlives its membership, so that their name stays on what they did. */
export const members = pgTable('members', {
  id: id(),
  email: text().notNull().unique(),
  name: text(),
  /** The role that an owner gave. Null once removed, and for someone who is an owner only through `ADMIN_EMAIL`. */
  role: text({ enum: ROLES }),
  /** Of their notices and morning mail. */
  language: text({ enum: LANGUAGES }).notNull().default('it'),
  ...timestamps(),
});

/** What any member may know of another, to show who did something. `role` is null for one who has left. */
export const colleagueView = z.object({ id: z.string(), name: z.string(), role: z.enum(ROLES).nullable() });
export type Colleague = z.output<typeof colleagueView>;
