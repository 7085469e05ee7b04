import type { it } from './messages.it';

export const en: typeof it = {
  label: 'Contact requests',
  empty: {
    title: 'No contact requests found',
    description: 'Messages sent from the home page, the VAPT and AI pages and campaign pages arrive here.',
  },
  message: 'Message',
  fromCampaign: (title) => `From “${title}”`,
  campaign: 'Campaign page',
};
