import { type Settings, type SettingsSection, settings } from '@shared/schema';
import { sql } from 'drizzle-orm';
import type { Queryable } from './database';
import { DEFAULT_SETTINGS } from './default-settings';

/** The settings as stored right now. Saved values lie over the defaults, so a field added later has a value at once. */
export async function readSettings(db: Queryable): Promise<Settings> {
  const saved = new Map((await db.select().from(settings)).map(({ section, value }) => [section, value]));
  const sections = Object.entries(DEFAULT_SETTINGS).map(([name, defaults]) => [
    name,
    { ...defaults, ...saved.get(name) },
  ]);
  return Object.fromEntries(sections) as Settings;
}

/** Fields that are left out keep their value. */
export async function writeSettings<Section extends SettingsSection>(
  db: Queryable,
  section: Section,
  value: Partial<Settings[Section]>,
  updatedAt: Date,
): Promise<void> {
  await db
    .insert(settings)
    .values({ section, value, updatedAt })
    .onConflictDoUpdate({
      target: settings.section,
      set: { value: sql`${settings.value} || excluded.value`, updatedAt },
    });
}
