import type { socIt } from './soc.it';

export const socEn: typeof socIt = {
  head: {
    title: 'Managed 24/7 SOC for small and medium businesses',
    description:
      'Attack detection and response, day and night, across computers, servers and email. Eight modules, one price per endpoint: work out yours in a minute.',
  },
  hero: {
    title: 'On watch after the office closes.',
    lead: 'A managed SOC is the security team you don’t have to hire: it watches your computers, servers and email, and responds 24/7/365. It costs {endpointPrice} a year per endpoint, plus {activationPrice} to activate, excluding VAT.',
    calculator: 'Work out the price',
    modules: 'See the eight modules',
    office: 'Office hours',
    watch: 'The SOC’s shift',
  },
  platform: {
    title: 'One platform in place of many products',
    lead: 'We work on {partner}’s unified security platform. We activate it, configure it and remain your single point of contact.',
    figures: { modules: 'modules', accuracy: 'AI accuracy', deployment: 'to deploy' },
    source: 'Figures stated by the platform’s maker.',
    features: [
      {
        id: 'one-agent',
        name: 'One agent, one console',
        text: 'Each computer gets a single program. The state of the whole company fits on one screen.',
      },
      {
        id: 'ai-detection',
        name: 'AI detection',
        text: 'It watches how programs and connections behave, so it can spot threats that nobody has catalogued yet.',
      },
      {
        id: 'automatic-response',
        name: 'Automatic response',
        text: 'A compromised computer is cut off from the network at once, without waiting for someone to read the alert.',
      },
      {
        id: 'office-out',
        name: 'In the office and out',
        text: 'Protection follows a laptop home, onto the train and to a customer’s site. There is no hardware to buy.',
      },
      {
        id: 'everything-record',
        name: 'Everything on record',
        text: 'Alerts, actions and updates go into a log that you can show to customers, auditors and insurers.',
      },
    ],
  },
  modules: {
    title: 'Eight modules, one for each exposed side',
    lead: 'In a star fort, each bastion covers its neighbour. The same holds here: whatever slips past one module meets the next.',
    youGet: 'What you get',
    items: {
      dns: {
        what: 'Checks every address that a computer tries to reach, and blocks phishing and malware sites before the connection is made.',
        result: 'A click on a dangerous link ends at a warning page. You can block domains of your own choosing too.',
      },
      edr: {
        what: 'Watches what happens on computers and servers, recognises the behaviour of an attack and stops the program behind it.',
        result: 'The affected machine is isolated, and you get an account of what happened and where it began.',
      },
      email: {
        what: 'Examines the sender, links and attachments of every message. Suspicious files are opened first in an isolated sandbox.',
        result: 'Fake invoices and “new bank details” land in quarantine instead of in your accounts department.',
      },
      pam: {
        what: 'Removes standing administrator rights and grants them on request, for as long as the job takes.',
        result: 'A stolen password opens fewer doors, and you know who did what, outside suppliers included.',
      },
      patch: {
        what: 'Takes stock of installed software and rolls out security updates at the times you choose.',
        result: 'Known holes are closed without a visit to every desk, with a list of what is still to be updated.',
      },
      ransomware: {
        what: 'Recognises a program that starts encrypting files in bulk and stops it, even one that has never been seen before.',
        result: 'Fewer lost files and fewer days at a standstill. It works alongside your backups, not in their place.',
      },
      xdr: {
        what: 'Connects signals from email, network, users and computers, and matches them to the techniques in MITRE ATT&CK.',
        result: 'One incident, with its timeline and its priority, instead of dozens of scattered alerts.',
      },
      mxdr: {
        what: 'Analysts check alerts at all hours, holidays included, discard the false ones and contain the real ones.',
        result: 'We get in touch when there is a decision to make, and tell you what has been done and what remains.',
      },
    },
  },
  pricing: {
    title: 'What it costs for your company',
    lead: 'The calculator prices the full service straight away, without asking for your details. In the configurator you choose modules and get a tailored quote.',
  },
  compliance: {
    title: 'Practical help with regulations and audits',
    lead: 'No product makes a company compliant by itself. The SOC gives you some of the technical measures that these rules ask for, and the records to document them.',
    standards: [
      { id: 'gdpr', name: 'GDPR', text: 'Security measures, and the facts you need to assess a data breach.' },
      { id: 'nis2', name: 'NIS2', text: 'Incident detection and handling, including when a customer asks it of you.' },
      {
        id: 'iso-iec',
        name: 'ISO/IEC 27001',
        text: 'Evidence on malware, vulnerabilities, privileged access and monitoring.',
      },
      { id: 'dora', name: 'DORA', text: 'System monitoring for financial firms and their suppliers.' },
    ],
  },
  checks: {
    title: 'Not sure where to start?',
    lead: 'Two free checks, with no sign-up.',
    nis2: {
      title: 'Does NIS2 apply to your company?',
      text: 'In two minutes you know whether you are in scope, and which modules help with the measures.',
      link: 'Take the NIS2 check',
    },
    mail: {
      title: 'Can strangers send mail in your name?',
      text: 'Enter your domain: in seconds you know whether it is protected.',
      link: 'Check your email',
    },
  },
  articles: { title: 'Reading on the SOC', all: 'All articles' },
  faq: {
    title: 'Common questions',
    items: [
      {
        id: 'endpoint-count',
        question: 'What is an endpoint, and how do I count them?',
        answer:
          'Any machine that the agent is installed on: desktops, laptops and servers. A company with 28 computers and 2 servers has 30 endpoints.',
      },
      {
        id: 'already-antivirus',
        question: 'We already have antivirus. Isn’t that enough?',
        answer:
          'Antivirus stops the harmful files it recognises. It doesn’t see someone signing in with a stolen password, and if it raises the alarm on a Saturday night nobody reads it. The SOC adds the other defences, and people who respond.',
      },
      {
        id: 'stop-work',
        question: 'Do we have to stop work while it is set up?',
        answer:
          'No. According to its maker, deployment takes under {deploymentMinutes} minutes, and it is done remotely. We agree with you which machines to start from, and when.',
      },
      {
        id: 'replace-technician',
        question: 'Do you replace our IT technician?',
        answer:
          'No, we work with whoever already looks after you. They keep supporting your systems and staff; we take on the monitoring and the response to attacks.',
      },
      {
        id: 'soc-make',
        question: 'Does a SOC make us safe from every attack?',
        answer:
          'No, and nobody can promise you that. A SOC narrows the ways in and shortens the time between an intrusion and the response. You still need tested backups and alert people.',
      },
    ],
  },
  closing: {
    title: 'Not sure which modules to start with?',
    text: 'Tell us how many computers you have and how they are protected today. In a quarter of an hour we will tell you what you need and what can wait.',
    contact: 'Contact us',
  },
};
