import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Cookie preferences',
  description: 'Your choice lasts a year. You can change it at any time from the foot of any page.',
  necessary: { label: 'Necessary', hint: 'They remember language, theme and this choice, and are always on.' },
  analytics: {
    label: 'Analytics',
    hint: 'They count the pages visited. The data stays on our own server and does not hold your IP address.',
  },
  marketing: { label: 'Marketing', hint: 'We use no marketing cookies today: we only record your preference.' },
  save: 'Save preferences',
};
