import type { Localized } from './language';
import type { Role } from './roles';

export const ROLE_NAMES: Record<Role, Localized> = {
  owner: { it: 'Titolare', en: 'Owner' },
  sales: { it: 'Commerciale', en: 'Sales' },
  recruiter: { it: 'Recruiter', en: 'Recruiter' },
  editor: { it: 'Redattore', en: 'Editor' },
};

/** What each role can do, in a line. */
export const ROLE_SCOPES: Record<Role, Localized> = {
  owner: {
    it: 'Tutto, compresi impostazioni, team, privacy e backup.',
    en: 'Everything, including settings, the team, privacy and backups.',
  },
  sales: {
    it: 'Richieste commerciali, trattative, clienti, offerte, contratti e statistiche.',
    en: 'Sales requests, deals, customers, offers, contracts and analytics.',
  },
  recruiter: {
    it: 'Posizioni aperte e candidature, con i CV.',
    en: 'Open positions and applications, with their CVs.',
  },
  editor: { it: 'Contenuti del sito e dati di traffico.', en: 'The site’s content and traffic figures.' },
};
