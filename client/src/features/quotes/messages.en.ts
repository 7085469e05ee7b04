import type { it } from './messages.it';

const endpoints = (count: number | string): string => `${count} ${String(count) === '1' ? 'endpoint' : 'endpoints'}`;

export const en: typeof it = {
  tabs: { label: 'How to work out the price', quick: 'Quick Calculator', custom: 'Configurator' },
  calculator: {
    endpoints: 'Number of endpoints',
    hint: (max) => `Count every computer and server to protect, from 1 to ${max}.`,
    fewer: 'One endpoint fewer',
    more: 'One endpoint more',
    covers: 'The price covers every module except Remote Desktop Management.',
    estimateFor: (count) => `Estimate for ${endpoints(count)}`,
    activation: 'Tenant activation',
    activationNote: 'One-off: your company’s own space on the platform',
    fee: 'Annual fee',
    perEndpoint: 'Annual cost per endpoint',
    total: 'Annual total',
    totalNote: 'First year, excluding VAT',
    later: 'Later years',
    laterNote: 'Each year, excluding VAT',
    disclaimer: 'This figure is indicative: the final price is the one in our written offer.',
    overLimit: (max) => `More than ${max} endpoints need a custom quote.`,
    customQuote: (count) => `Choose your modules, and we will price ${endpoints(count)} in a written offer.`,
    reference: 'for reference only',
    carry: (count) => `Configure ${endpoints(count)}`,
    contact: 'Ask for a custom quote',
    contactMessage: (count) => `I would like a SOC quote for ${endpoints(count)}.`,
  },
  configurator: {
    modules: 'Choose the modules you need',
    summaries: {
      dns: 'Blocks dangerous sites before they open.',
      edr: 'Stops suspicious programs on computers and servers.',
      email: 'Filters out phishing, fraud and infected attachments.',
      pam: 'Grants administrator rights only when they are needed.',
      patch: 'Keeps systems and applications up to date.',
      ransomware: 'Halts file encryption as soon as it starts.',
      xdr: 'Joins the modules’ alerts into a single incident.',
      mxdr: 'Analysts who check the alerts and act on them.',
    },
    domainsHint: 'Separate them with commas.',
    badCount: (max) => `Enter a whole number from 1 to ${max}.`,
    chosen: (count, all) => `${count} of ${all} modules`,
    forEndpoints: (count) => `for ${endpoints(count)}`,
    suggested:
      'We have selected the modules that help with the NIS2 measures. Untick any that you already have or don’t need.',
    added: (count: number) =>
      `To your own choice we have added ${count === 1 ? 'one module that helps' : `${count} modules that help`} with the NIS2 measures.`,
    undo: 'Back to my own choice',
    nothingChosen: 'Select at least one module to request a quote.',
    request: 'Request a quote',
  },
  request: {
    title: 'Request your quote',
    lead: 'We reply with a written offer, with no obligation.',
    modules: 'Chosen modules',
    endpointsHint: 'Computers and servers to protect.',
    requirements: 'Additional requirements',
    requirementsHint: 'For example: several sites, an antivirus licence about to run out, a customer’s demands.',
    submit: 'Send the request',
    missing: { title: 'Warning', description: 'Fill in all the required fields.' },
    failed: 'An error occurred while sending the request.',
    sent: {
      title: 'Request sent!',
      description: 'Your custom quote request has been sent. We will contact you soon.',
    },
  },
};
