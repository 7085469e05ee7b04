import type { cookiePolicyIt } from './cookie-policy.it';

export const cookiePolicyEn: typeof cookiePolicyIt = {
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
  clauses: [
    {
      id: 'choices',
      title: 'Your choices',
      body: `On your first visit you can accept everything, keep only what is necessary or choose by category. Closing the banner with the X is a refusal. The site works the same either way.

Your choice lasts a year in this browser. You can change it at any time, here or at the foot of any page.`,
    },
    {
      id: 'necessary',
      title: 'Necessary storage',
      body: 'A cookie is a short text that your browser keeps and sends back to the site. Local and session storage are similar, but are not sent by themselves. The items below make what you ask for work, and need no consent (Art. 122 of Legislative Decree 196/2003).',
    },
    {
      id: 'analytics',
      title: 'Statistics',
      body: `With your consent we count page views and learn where visits and requests come from. The data stays on our server and does not include your IP address in the clear.

If you withdraw your consent, measuring stops at once and these items are cleared from your browser.`,
    },
    {
      id: 'marketing',
      title: 'Marketing',
      body: 'The site uses no advertising or profiling cookies, even if you accept this category. Should we ever add any, we will update this list and ask for your consent again.',
    },
    {
      id: 'browser',
      title: 'From your browser',
      body: 'You can clear or block cookies and site data in your browser’s privacy settings. The site will still work, but won’t remember your language, theme or cookie choices.',
    },
    {
      id: 'controller',
      title: 'Controller and rights',
      body: `- {companyFacts}
- {privacyEmail}

[Retention periods and your rights are in the privacy policy](/privacy)`,
    },
  ],
};
