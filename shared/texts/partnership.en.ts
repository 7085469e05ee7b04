import type { partnershipIt } from './partnership.it';

export const partnershipEn: typeof partnershipIt = {
  head: {
    title: 'Partnership: the platform behind our SOC',
    description:
      'Our managed SOC runs on a partner’s unified security platform: what the platform does, what we do and why we chose it.',
  },
  hero: {
    title: 'A major platform, with local people behind it.',
    lead: 'Our SOC runs on the unified security platform of {partner}. We resell it, set it up for your company and answer your questions ourselves.',
  },
  figures: {
    certified: 'Certified partnership from {partnerSince}',
    clients: 'clients',
    endpoints: 'endpoints protected',
    accuracy: 'AI accuracy',
    monitoring: 'monitoring',
    source: 'Figures for {partnerPlatform}.',
  },
  benefits: {
    title: 'What you gain, and who does what',
    lead: 'Technology needs scale. Service needs someone who knows your company.',
    platform: 'The platform',
    us: 'Our part',
    items: [
      {
        id: 'quick-start',
        name: 'A quick start',
        platform: 'Deploys in under {deploymentMinutes} minutes, with no servers to buy.',
        us: 'We plan the roll-out with your IT person and check that no device is left out.',
      },
      {
        id: 'cover-night',
        name: 'Cover at night too',
        platform: 'Keeps watch 24 hours a day, 365 days a year, and blocks the threats it recognises.',
        us: 'We agree with you what may be isolated at once and who must be told.',
      },
      {
        id: 'lessons-attacks',
        name: 'Lessons from attacks on others',
        platform: 'Uses what it sees at one customer to protect all the rest.',
        us: 'We tell you which developments concern your systems, and which you can ignore.',
      },
      {
        id: 'single-supplier',
        name: 'A single supplier',
        platform: 'Brings the modules together in one console, with shared reports.',
        us: 'We handle the contract, licences and support: whatever the question, you write to us.',
      },
    ],
  },
  modules: {
    title: 'Eight modules that cover one another',
    lead: 'The platform has {modules} modules. We build your SOC from these eight: what slips past one can be stopped by the next.',
    summaries: {
      dns: 'Blocks dangerous sites before they open.',
      edr: 'Spots suspicious behaviour on PCs and servers.',
      email: 'Filters out phishing, infected attachments and forged senders.',
      pam: 'Grants administrator rights only when they are needed.',
      patch: 'Keeps operating systems and software up to date.',
      ransomware: 'Halts the unauthorised encryption of files.',
      xdr: 'Joins the signals from every module into one picture.',
      mxdr: 'Puts analysts in front of the alerts, at all hours.',
    },
  },
  reasons: {
    title: 'Why we chose this platform',
    items: [
      {
        id: 'modules-were',
        text: 'The modules were made to work together: an alert on email and another on a PC become one incident.',
      },
      { id: 'pay-per', text: 'You pay per device, so the cost stays in proportion even if you have ten.' },
      { id: 'start-most', text: 'You can start with what is most urgent and add the rest without changing product.' },
      { id: 'protects-laptops', text: 'It protects laptops outside the office too, at home or at a customer’s site.' },
      { id: 'keeps-logs', text: 'It keeps logs and reports that you can show to auditors, insurers and customers.' },
    ],
  },
  closing: {
    title: 'Let’s see whether it suits your company.',
    text: 'Tell us how many devices you have and what you use today. We will explain what it replaces and what is worth keeping.',
    write: 'Contact us',
    soc: 'See SOC modules and prices',
  },
};
