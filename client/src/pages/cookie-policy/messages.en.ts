import { companyFacts } from '@shared/rules/company';
import type { it } from './messages.it';

export const en: typeof it = {
  head: {
    title: 'Cookie policy',
    description:
      'The full list of what this site stores in your browser, what it is for, how long it lasts and how to change your choices. No third-party cookies.',
  },
  summary:
    'This is everything that the site stores in your browser. There are no third-party cookies, and statistics start only if you accept them.',
  change: 'Change your choices',
  where: 'Where',
  duration: 'Duration',
  places: { cookie: 'cookie', localStorage: 'local storage', sessionStorage: 'session storage' },
  clauses: ({ company, contacts }, parts) => [
    {
      id: 'choices',
      title: 'Your choices',
      blocks: [
        'On your first visit you can accept everything, keep only what is necessary or choose by category. Closing the banner with the X is a refusal. The site works the same either way.',
        'Your choice lasts a year in this browser. You can change it at any time, here or at the foot of any page.',
        { element: parts.choices },
      ],
    },
    {
      id: 'necessary',
      title: 'Necessary storage',
      blocks: [
        'A cookie is a short text that your browser keeps and sends back to the site. Local and session storage are similar, but are not sent by themselves. The items below make what you ask for work, and need no consent (Art. 122 of Legislative Decree 196/2003).',
        { element: parts.necessary },
      ],
    },
    {
      id: 'analytics',
      title: 'Statistics',
      blocks: [
        'With your consent we count page views and learn where visits and requests come from. The data stays on our server and does not include your IP address in the clear.',
        { element: parts.analytics },
        'If you withdraw your consent, measuring stops at once and these items are cleared from your browser.',
      ],
    },
    {
      id: 'marketing',
      title: 'Marketing',
      blocks: [
        'The site uses no advertising or profiling cookies, even if you accept this category. Should we ever add any, we will update this list and ask for your consent again.',
      ],
    },
    {
      id: 'browser',
      title: 'From your browser',
      blocks: [
        'You can clear or block cookies and site data in your browser’s privacy settings. The site will still work, but won’t remember your language, theme or cookie choices.',
      ],
    },
    {
      id: 'controller',
      title: 'Controller and rights',
      blocks: [
        { points: [...companyFacts(company, 'en'), contacts.privacyEmail] },
        { link: 'Retention periods and your rights are in the privacy policy', href: '/privacy' },
      ],
    },
  ],
};
