import { isDeepStrictEqual } from 'node:util';
import type { LaunchItem, Settings, SettingsSection } from '@shared/schema';
import type { Config } from '../../platform/config';
import type { Tx } from '../../platform/database';
import { DEFAULT_SETTINGS } from '../../platform/default-settings';
import { writeSettings } from '../../platform/settings';
import { type Contradiction, certificationContradictions, figureContradictions } from './launch-contradictions';
import { LAUNCH_WORDS, type LaunchItemId } from './launch-words';

/** The domains that RFC 2606 reserves for examples. */
export const isExample = (address: string): boolean => /[@.]example(\.(com|org|net))?>?$/i.test(address);

/** The names of the figures, certifications or milestones that are still as we supplied them. */
function examplesIn(settings: Settings, id: string): string[] {
  const unedited = <Item>(items: Item[], examples: Item[]): Item[] =>
    items.filter((item) => examples.some((example) => isDeepStrictEqual(item, example)));
  if (id === 'figures')
    return unedited(Object.entries(settings[id]), Object.entries(DEFAULT_SETTINGS[id])).map(([name]) => name);
  if (id === 'certifications') {
    // A list that an older release saved has no such field.
    const items = settings[id].items.map((item) => ({ ...item, verificationUrl: item.verificationUrl ?? null }));
    return unedited(items, DEFAULT_SETTINGS[id].items).map(({ name }) => name);
  }
  if (id === 'milestones')
    return unedited(settings[id].items, DEFAULT_SETTINGS[id].items).map(({ year }) => String(year));
  return [];
}

function contradictionsIn(settings: Settings, id: string): Contradiction[] {
  if (id === 'figures') return figureContradictions(settings);
  return id === 'certifications' ? certificationContradictions(settings) : [];
}

/** Each item's panel of the settings, or its own path, and whether it holds. */
function check(settings: Settings, config: Config): Record<LaunchItemId, [place: string, isDone: unknown]> {
  const { company, contacts } = settings;
  const isOwnContent = (id: LaunchItemId): boolean =>
    examplesIn(settings, id).length + contradictionsIn(settings, id).length === 0;
  const onlyCountIsWrong = !isOwnContent('certifications') && examplesIn(settings, 'certifications').length === 0;
  const addresses = [contacts.email, contacts.careersEmail, contacts.privacyEmail, contacts.securityEmail];
  return {
    company: ['company', company.legalName && company.address],
    vatNumber: ['company', company.vatNumber],
    registry: ['company', company.rea && company.pec && company.paidUpCapitalCents !== null],
    addresses: ['contacts', !addresses.some(isExample)],
    phone: ['contacts', contacts.phone],
    logo: ['logo', settings.logo.image],
    partner: ['partner', settings.partner.name],
    figures: ['figures', isOwnContent('figures')],
    // With no example left in the list, what remains to mend is the count, which is one of the figures.
    certifications: [onlyCountIsWrong ? 'figures' : 'certifications', isOwnContent('certifications')],
    milestones: ['milestones', isOwnContent('milestones')],
    copy: ['/admin/site/texts', false],
    legal: ['/admin/site/texts/privacy', false],
    adminEmail: ['server', !isExample(config.adminEmail)],
    publicUrl: ['server', config.isHttps && !config.isLocal],
    mail: ['server', config.mail && !isExample(config.mail.from)],
  };
}

/** What a site needs before it goes public, each item with its state and the way to mend it. */
export function launchChecklist(settings: Settings, config: Config): LaunchItem[] {
  return Object.entries(check(settings, config)).map(([id, [place, isDone]]) => {
    const isConfirmed = settings.launch.confirmed.some((confirmed) => confirmed === id);
    return {
      id,
      state: isDone ? 'done' : isConfirmed ? 'confirmed' : 'open',
      href: place.startsWith('/') ? place : `/admin/settings/${place}`,
      confirmation: null,
      examples: examplesIn(settings, id),
      contradictions: contradictionsIn(settings, id).map(({ words }) => words),
      ...LAUNCH_WORDS[id as LaunchItemId],
    };
  });
}

/** A confirmation can't vouch for a contradiction that came after it, so the save that brings one takes it back. */
export async function reopenIfContradicted(
  tx: Tx,
  section: SettingsSection,
  before: Settings,
  after: Settings,
  now: Date,
): Promise<void> {
  const known = contradictionsIn(before, section).map(({ key }) => key);
  if (contradictionsIn(after, section).every(({ key }) => known.includes(key))) return;
  await writeSettings(tx, 'launch', { confirmed: after.launch.confirmed.filter((id) => id !== section) }, now);
}
