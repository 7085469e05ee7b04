import type { homeIt } from './home.it';

export const homeEn: typeof homeIt = {
  head: {
    title: 'Managed SOC, VAPT and AI consulting for SMEs',
    description:
      'Round-the-clock watch over computers, email and network at a published price, penetration tests and AI agents for Italian businesses. Book a free call.',
  },
  hero: {
    title: 'Managed security, with no blind spots.',
    lead: 'We watch over your company’s computers, email and network, day and night, for {endpointPrice} a year per device plus {activationPrice} to set up, excluding VAT.',
    services: 'See the services',
    endpoints: 'endpoints protected',
    monitoring: 'monitoring',
    accuracy: 'AI accuracy',
    source: 'Figures for {partnerPlatform}.',
  },
  checks: {
    title: 'Two answers before we talk',
    lead: 'Free checks, with no sign-up: you read the result at once.',
    nis2: {
      title: 'Does NIS2 apply to your company?',
      text: 'A few questions, two minutes. You learn whether you are in scope, under which article and by what dates.',
      link: 'Take the NIS2 check',
    },
    mail: {
      title: 'Can strangers send mail in your name?',
      text: 'Enter your domain. In seconds you know whether it is protected, and what to ask of your technician.',
      link: 'Check your email',
    },
  },
  services: {
    title: 'Defend, put to the test, automate',
    lead: 'Three services for companies that depend on IT but have no security department. Each is sold on its own: start with the one you need.',
    soc: {
      title: 'Managed SOC',
      text: 'A security operations centre that watches your systems at night and on public holidays too. When something is wrong, it isolates the affected computer and tells you what happened.',
      points: [
        { id: 'detection-response', text: 'Detection and response 24/7/365' },
        { id: 'eight-modules', text: 'Eight modules to choose from, one agent to install' },
        { id: 'report-read', text: 'A report you can read without being technical' },
      ],
      link: 'Explore the SOC and work out your price',
      example: 'An example: {exampleEndpoints} computers',
      activation: 'One-off set-up',
      fee: 'Yearly fee, {exampleEndpoints} × {endpointPrice}',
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
    source: 'Figures for {partnerPlatform}.',
  },
  team: {
    title: 'The people who answer know your trade',
    lead: 'A halted workshop and an exposed medical record are different problems. We start from how you work, and only then choose the tools.',
    sectorsTitle: 'Sectors',
    sectors: [
      {
        id: 'manufacturing',
        name: 'Manufacturing',
        text: 'Lines that cannot stop, machines on ageing systems, suppliers who connect remotely.',
      },
      {
        id: 'healthcare',
        name: 'Healthcare',
        text: 'Results and records to keep private, and at hand when the patient is in the room.',
      },
      {
        id: 'finance',
        name: 'Finance',
        text: 'Diverted transfers, stolen identities and controls to document for the regulator.',
      },
      { id: 'retail', name: 'Retail', text: 'Tills, online shop and customer data, on the busiest days too.' },
    ],
    certificationsTitle: 'The team’s certifications',
    certificationsLink: 'All certifications',
    aboutLink: 'Who we are and how we work',
  },
  articles: { title: 'Recent articles and cases', all: 'All articles' },
  contact: {
    title: 'Tell us what you want to protect',
    lead: 'A couple of lines will do: the size of your team, and what worries you. We will get back to you with a few questions or a proposal, with no obligation.',
    quick: {
      heading: 'Quick request',
      titles: { soc: 'SOC quote', vapt: 'VAPT security test', ai: 'AI automation project' },
    },
  },
};
