import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Admin',
  sections: 'Sections',
  account: 'Account',
  logout: 'Sign out',
  siteContent: 'Update the site',
  menu: (section) => `${section} pages`,
};
