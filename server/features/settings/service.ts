import { type Settings, type SettingsSection, type Site, siteView } from '@shared/schema';
import type { Context } from '../../platform/context';
import { readSettings, writeSettings } from '../../platform/settings';

/** The public settings. They stay available while the database is away. */
export async function readSite({ settings, config }: Context): Promise<Site> {
  return siteView.parse({ ...(await settings.get()), publicUrl: config.publicUrl, mailEnabled: config.mail !== null });
}

export async function saveSection<Section extends SettingsSection>(
  ctx: Context,
  section: Section,
  value: Partial<Settings[Section]>,
): Promise<Settings[Section]> {
  await writeSettings(ctx.db, section, value, ctx.clock.now());
  ctx.settings.expire();
  return (await readSettings(ctx.db))[section];
}
