import type { commonIt } from './common.it';

export const commonEn: typeof commonIt = {
  proof: {
    emergency: 'Under attack now?',
    customers: 'They work with us',
    people: 'Who does the work',
    commitments: {
      title: 'Our commitments',
      response: 'Response time',
      soc: 'Where the SOC is',
      data: 'Where your data is',
    },
  },
  footer: {
    summary: 'Managed security, penetration testing and AI agents for small and medium businesses in Italy.',
    write: 'Write to us',
    quote: 'Ask for a quote',
  },
};
