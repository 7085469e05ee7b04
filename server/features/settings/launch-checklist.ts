import { isDeepStrictEqual } from 'node:util';
import type { LaunchItem, Settings } from '@shared/schema';
import type { Config } from '../../platform/config';
import { DEFAULT_SETTINGS } from '../../platform/default-settings';
import { LAUNCH_WORDS, type LaunchItemId } from './launch-words';

/** The domains that RFC 2606 reserves for examples. */
const isExample = (address: string): boolean => /[@.]example(\.(com|org|net))?>?$/i.test(address);

/** Each item's panel of the settings, or its own path, and whether it holds. */
function check(settings: Settings, config: Config): Record<LaunchItemId, [place: string, isDone: unknown]> {
  const { company, contacts } = settings;
  const holdsExample = (list: 'certifications' | 'milestones'): boolean =>
    settings[list].items.some((item) =>
      DEFAULT_SETTINGS[list].items.some((example) => isDeepStrictEqual(item, example)),
    );
  const addresses = [contacts.email, contacts.careersEmail, contacts.privacyEmail, contacts.securityEmail];
  return {
    company: ['company', company.legalName && company.address],
    vatNumber: ['company', company.vatNumber],
    registry: ['company', company.rea && company.pec && company.paidUpCapitalCents !== null],
    addresses: ['contacts', !addresses.some(isExample)],
    phone: ['contacts', contacts.phone],
    logo: ['logo', settings.logo.image],
    partner: ['partner', settings.partner.name],
    figures: ['figures', !isDeepStrictEqual(settings.figures, DEFAULT_SETTINGS.figures)],
    certifications: ['certifications', !holdsExample('certifications')],
    milestones: ['milestones', !holdsExample('milestones')],
    copy: ['/soc', false],
    legal: ['/privacy', false],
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
      ...LAUNCH_WORDS[id as LaunchItemId],
    };
  });
}
