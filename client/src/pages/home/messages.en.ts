import type { it } from './messages.it';

export const en: typeof it = {
  head: {
    title: 'Managed SOC, VAPT and AI consulting for SMEs',
    description:
      'Round-the-clock watch over computers, email and network at a published price, penetration tests and AI agents for Italian businesses. Book a free call.',
  },
  hero: {
    title: 'Managed security, with no blind spots.',
    lead: (perEndpoint, activation) =>
      `We watch over your company’s computers, email and network, day and night. ${perEndpoint} a year per device and ${activation} to set up, plus VAT.`,
    services: 'See the services',
    endpoints: 'endpoints protected',
    monitoring: 'monitoring',
    accuracy: 'AI accuracy',
  },
  source: (partner) => `Figures for ${partner ? `the ${partner}` : 'our partner’s'} platform.`,
};
