import {
  type Expected,
  type Settings,
  type SettingsSection,
  type Site,
  settingsSchema,
  siteView,
} from '@shared/schema';
import type { Context } from '../../platform/context';
import { type Tx, takeTurn } from '../../platform/database';
import { readSettings, writeSettings } from '../../platform/settings';
import { checkNotStale } from '../../platform/stale-edit';
import { reopenIfContradicted } from './launch-checklist';

/** The public settings. They stay available while the database is away. */
export async function readSite({ settings, config }: Context): Promise<Site> {
  return siteView.parse({ ...(await settings.get()), publicUrl: config.publicUrl, mailEnabled: config.mail !== null });
}

/** What another feature does about a change of the settings, in the same transaction. */
export type OnSaved = (tx: Tx, ctx: Context, before: Settings, after: Settings) => Promise<void>;

export type SectionEdit<Section extends SettingsSection> = Partial<Settings[Section]> & { expected?: Expected };

export async function saveSection<Section extends SettingsSection>(
  ctx: Context,
  section: Section,
  { expected, ...value }: SectionEdit<Section>,
  onSaved?: OnSaved,
): Promise<Settings[Section]> {
  const saved = await ctx.db.transaction(async (tx) => {
    await takeTurn(tx, 'settings');
    const before = await readSettings(tx);
    checkNotStale(settingsSchema.shape[section].parse(before[section]), expected, value);
    await writeSettings(tx, section, value as Partial<Settings[Section]>, ctx.clock.now());
    const after = await readSettings(tx);
    await reopenIfContradicted(tx, section, before, after, ctx.clock.now());
    await onSaved?.(tx, ctx, before, after);
    return after;
  });
  ctx.settings.expire();
  return saved[section];
}
