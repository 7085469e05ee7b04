import {
  type Expected,
  type Settings,
  type SettingsSection,
  type Site,
  settingsSchema,
  siteView,
} from '@shared/schema';
import type { Context } from '../../platform/context';
import { advisoryLock, transaction } from '../../platform/database';
import { emit } from '../../platform/events';
import { readSettings, writeSettings } from '../../platform/settings';
import { checkNotStale } from '../../platform/stale-edit';
import { reopenIfContradicted } from './launch-checklist';

/** The public settings. They stay available while the database is away. */
export async function readSite({ settings, config }: Context): Promise<Site> {
  return siteView.parse({ ...(await settings.get()), publicUrl: config.publicUrl, mailEnabled: config.mail !== null });
}

export type SectionEdit<Section extends SettingsSection> = Partial<Settings[Section]> & { expected?: Expected };

export async function saveSection<Section extends SettingsSection>(
  ctx: Context,
  section: Section,
  { expected, ...value }: SectionEdit<Section>,
): Promise<Settings[Section]> {
  const saved = await transaction(ctx.db, async (tx) => {
    await advisoryLock(tx, 'settings');
    const before = await readSettings(tx);
    checkNotStale(settingsSchema.shape[section].parse(before[section]), expected, value);
    await writeSettings(tx, section, value as Partial<Settings[Section]>, ctx.clock.now());
    const after = await readSettings(tx);
    await reopenIfContradicted(tx, section, before, after, ctx.clock.now());
    await emit(tx, ctx, 'settings.saved', { section, before, after, at: ctx.clock.now() });
    return after;
  });
  ctx.settings.expire();
  return saved[section];
}
