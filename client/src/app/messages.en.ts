import type { it } from './messages.it';

export const en: typeof it = {
  skip: 'Skip to content',
  navigation: 'Main',
  menu: 'Menu',
  home: 'Home',
  about: 'About us',
  contact: 'Contact',
  book: 'Book a consultation',
  bookShort: 'Book',
  language: 'Language',
  theme: { label: 'Theme', light: 'Light', dark: 'Dark', system: 'Match the system' },
  footer: {
    services: 'Services',
    company: 'Company',
    legal: 'Legal',
    cookieChoices: 'Cookie preferences',
    links: {
      '/soc': 'Managed SOC',
      '/vapt': 'VAPT testing',
      '/ai': 'AI consulting',
      '/about': 'About us',
      '/partnership': 'Partnership',
      '/certifications': 'Certifications',
      '/articles': 'Articles',
      '/careers': 'Careers',
      '/privacy': 'Privacy',
      '/terms': 'Terms of service',
      '/cookie-policy': 'Cookie policy',
    },
  },
};
