import type { nis2It } from './nis2.it';

export const nis2En: typeof nis2It = {
  head: {
    title: 'Does NIS2 apply to your firm in Italy? A two-minute check',
    description:
      'Answer a few questions about what you do and your size, and see at once whether you are essential, important or a supplier, why, and the dates ahead. No email address needed.',
  },
  hero: {
    title: 'Does NIS2 apply to your firm?',
    lead: 'Two minutes, seven questions at most. No email address needed, and the answers stay in your browser.',
  },
};
