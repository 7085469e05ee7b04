import { sql } from 'drizzle-orm';
import { boolean, integer, jsonb, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import type { Localized } from '../rules/language';
import { PROOF_SERVICES } from '../rules/proof';
import { id, timestamps } from './columns';
import { pictures } from './pictures';

const itemColumns = () => ({ id: id(), name: text().notNull(), position: integer().notNull(), ...timestamps() });
const picture = () => uuid().references(() => pictures.id, { onDelete: 'restrict' });
/** A blank English text falls back to the Italian. */
const localized = () => jsonb().$type<Localized>().notNull().default({ it: '', en: '' });

/** The team as the site shows it. These people need not be members who sign in. */
export const profiles = pgTable(
  'profiles',
  {
    ...itemColumns(),
    pictureId: picture(),
    role: localized(),
    bio: localized(),
    certifications: text().array().notNull().default([]),
    services: text({ enum: PROOF_SERVICES }).array().notNull().default([]),
    isBookingFace: boolean().notNull().default(false),
  },
  (table) => [uniqueIndex('profiles_one_booking_face').on(table.isBookingFace).where(sql`is_booking_face`)],
);

/** Without a logo, a customer is shown by name. */
export const customerLogos = pgTable('customer_logos', { ...itemColumns(), pictureId: picture() });

export const quotations = pgTable('quotations', {
  ...itemColumns(),
  text: localized(),
  role: localized(),
  firm: text().notNull().default(''),
  service: text({ enum: PROOF_SERVICES }),
});
