import type { Localized } from '@shared/rules/language';

export type Section = {
  title: Localized;
  /** An address that opens its first screen. */
  root: string;
  /** Its screens as a row of tabs, as a menu at the side, or all on one page. */
  layout: 'tabs' | 'menu' | 'stack';
};

export const SECTIONS = {
  requests: { title: { it: 'Richieste', en: 'Requests' }, root: '/admin', layout: 'tabs' },
  sales: { title: { it: 'Vendite', en: 'Sales' }, root: '/admin/sales', layout: 'tabs' },
  site: { title: { it: 'Sito', en: 'Site' }, root: '/admin/site', layout: 'menu' },
  settings: { title: { it: 'Impostazioni', en: 'Settings' }, root: '/admin/settings', layout: 'menu' },
  account: { title: { it: 'Il mio account', en: 'My account' }, root: '/admin/account', layout: 'stack' },
} satisfies Record<string, Section>;

/** The headings in the menus of Sito and Impostazioni. */
export const GROUPS = {
  content: { it: 'Contenuti', en: 'Content' },
  proof: { it: 'Referenze', en: 'Credentials' },
  firm: { it: 'La tua azienda', en: 'Your firm' },
  work: { it: 'Lavoro', en: 'Work' },
  team: { it: 'Persone e accessi', en: 'People and access' },
  data: { it: 'Dati e sistema', en: 'Data and system' },
} satisfies Record<string, Localized>;

/** Where a screen is listed: in a section, or in a group of its menu. */
export type Place = Exclude<keyof typeof SECTIONS, 'settings'> | `${'site' | 'settings'}.${keyof typeof GROUPS}`;
