import type { commonIt } from './common.it';

export const commonEn: typeof commonIt = {
  footer: {
    summary: 'Managed security, penetration testing and AI agents for small and medium businesses in Italy.',
    write: 'Write to us',
    quote: 'Ask for a quote',
  },
};
