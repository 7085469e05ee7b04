import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Admin',
  tabs: 'Sections',
  toolbar: 'Tools',
  logout: 'Sign out',
  screens: {
    overview: 'Overview',
    contacts: 'Contacts',
    applications: 'Applications',
    positions: 'Positions',
    quotes: 'SOC quotes',
    offers: 'Offers',
    appointments: 'Appointments',
    analytics: 'Analytics',
    people: 'Person',
    mail: 'Mail',
    privacy: 'Privacy',
    settings: 'Settings',
  },
};
