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
      `We watch over your company’s computers, email and network, day and night, for ${perEndpoint} a year per device plus ${activation} to set up, excluding VAT.`,
    services: 'See the services',
    endpoints: 'endpoints protected',
    monitoring: 'monitoring',
    accuracy: 'AI accuracy',
  },
  services: {
    title: 'Defend, put to the test, automate',
    lead: 'Three services for companies that depend on IT but have no security department. Each is sold on its own: start with the one you need.',
    soc: {
      title: 'Managed SOC',
      text: 'A security operations centre that watches your systems at night and on public holidays too. When something is wrong, it isolates the affected computer and tells you what happened.',
      points: [
        'Detection and response 24/7/365',
        'Eight modules to choose from, one agent to install',
        'A report you can read without being technical',
      ],
      link: 'Explore the SOC and work out your price',
      example: (endpoints) => `An example: ${endpoints} computers`,
      activation: 'One-off set-up',
      fee: (endpoints, price) => `Yearly fee, ${endpoints} × ${price}`,
      total: 'First year',
      note: 'An indicative estimate, excluding VAT.',
    },
    vapt: {
      title: 'VAPT security testing',
      text: 'We attack your network, sites and apps with your permission, before someone else does. You get the flaws in order of severity, each with its evidence and its fix.',
      link: 'See how a test runs',
    },
    ai: {
      title: 'AI consulting',
      text: 'Custom agents that read orders, route requests and draft replies in the software you already use. We start with one process and measure the time it saves.',
      link: 'See what can be automated',
    },
  },
  technology: {
    title: 'One attack, four places to stop it',
    lead: 'Many incidents begin with a fake invoice. On the platform we use, each module covers its neighbour like the bastions of a fort: what slips past the first meets the second.',
    modules: {
      email: {
        attack: 'A fake invoice arrives.',
        defence: 'The attachment is opened in isolation, and the message is held in quarantine, away from the inbox.',
      },
      dns: {
        attack: 'A colleague opens the link.',
        defence:
          'The domain is checked before the connection is made, so the page that steals passwords does not load.',
      },
      edr: {
        attack: 'A hostile program starts.',
        defence:
          'Its behaviour gives it away. The process is stopped and the computer is cut off from the company network.',
      },
      pam: {
        attack: 'It looks for admin rights.',
        defence: 'It finds none: they are granted on request, for as long as needed, and every use is recorded.',
      },
    },
    clients: 'clients',
    endpoints: 'endpoints',
    moduleCount: 'modules in all',
    minutes: 'to deploy',
    link: 'Why we chose this platform',
  },
  team: {
    title: 'The people who answer know your trade',
    lead: 'A halted workshop and an exposed medical record are different problems. We start from how you work, and only then choose the tools.',
    sectorsTitle: 'Sectors',
    sectors: [
      {
        name: 'Manufacturing',
        text: 'Lines that cannot stop, machines on ageing systems, suppliers who connect remotely.',
      },
      { name: 'Healthcare', text: 'Results and records to keep private, and at hand when the patient is in the room.' },
      { name: 'Finance', text: 'Diverted transfers, stolen identities and controls to document for the regulator.' },
      { name: 'Retail', text: 'Tills, online shop and customer data, on the busiest days too.' },
    ],
    certificationsTitle: 'The team’s certifications',
    certificationsLink: 'All certifications',
    aboutLink: 'Who we are and how we work',
  },
  source: (partner) => `Figures for ${partner ? `the ${partner}` : 'our partner’s'} platform.`,
};
