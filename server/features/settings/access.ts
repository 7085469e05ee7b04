import type { Area } from '@shared/rules/roles';
import type { Settings, SettingsSection } from '@shared/schema';
import { may } from '../../platform/actor';
import type { Context } from '../../platform/context';
import { AppError } from '../../platform/errors';
import { readSettings } from '../../platform/settings';

const SITE_CONTENT: SettingsSection[] = ['figures', 'certifications', 'milestones', 'partner', 'commitments'];

export function areaToSave(section: SettingsSection): Area {
  return SITE_CONTENT.includes(section) ? 'site' : 'owner';
}

/** Whoever handles bookings sees the hours and the default meeting link that they follow. */
function areaToRead(section: SettingsSection): Area {
  return section === 'availability' ? 'sales' : areaToSave(section);
}

/** The sections that the caller's screens need: all of them for an owner. */
export async function readOwnSettings({ db, actor }: Context): Promise<Partial<Settings>> {
  const sections = Object.entries(await readSettings(db)).filter(([section]) =>
    may(actor, areaToRead(section as SettingsSection)),
  );
  if (sections.length === 0) throw new AppError('forbidden');
  return Object.fromEntries(sections);
}
