import type { certificationsIt } from './certifications.it';

export const certificationsEn: typeof certificationsIt = {
  head: {
    title: 'The team’s certifications and expertise',
    description:
      'Our team’s certifications in cybersecurity and artificial intelligence, who issues them, our areas of expertise and how we keep up to date.',
  },
  hero: {
    title: 'Skills that someone else has put to the test.',
    lead: 'A security consultant is hard to judge from outside. An independent exam is a good start: here is what each acronym stands for and who awards it.',
    certifications: 'certifications',
    training: 'hours of training a year',
    conferences: 'conferences a year',
    updates: 'of updates followed',
  },
  heroWithoutList: {
    title: 'What the team knows.',
    lead: 'A security consultant is hard to judge from the outside. Here is what we can do, and how we keep up to date.',
  },
  register: {
    title: 'The team’s certifications',
    verify: 'Verify',
    issuedBy: 'Issued by',
    category: 'Field',
    level: 'Level',
  },
  expertise: {
    title: 'What we can do',
    lead: 'If you can attack a system, you know where to watch it. If you watch it, you know which permissions to deny an AI agent.',
    areas: [
      {
        id: 'offensive-security',
        category: 'Offensive security',
        skills: [
          { id: 'networks-active', text: 'Networks and Active Directory' },
          { id: 'web-applications', text: 'Web applications and APIs' },
          { id: 'ios-android', text: 'iOS and Android apps' },
          { id: 'phishing-simulations', text: 'Phishing simulations' },
        ],
      },
      {
        id: 'defence-soc',
        category: 'Defence and SOC',
        skills: [
          { id: 'alert-analysis', text: 'Alert analysis' },
          { id: 'threat-hunting', text: 'Threat hunting' },
          { id: 'incident-response', text: 'Incident response' },
          { id: 'vulnerability-management', text: 'Vulnerability management' },
        ],
      },
      {
        id: 'governance',
        category: 'Governance',
        skills: [
          { id: 'risk-analysis', text: 'Risk analysis' },
          { id: 'iso-iec', text: 'ISO/IEC 27001 controls' },
          { id: 'measures-gdpr', text: 'Measures for GDPR and NIS2' },
          { id: 'continuity-plans', text: 'Continuity plans' },
        ],
      },
      {
        id: 'artificial-intelligence',
        category: 'Artificial intelligence',
        skills: [
          { id: 'agents-automation', text: 'Agents and automation' },
          { id: 'document-search', text: 'Document search' },
          { id: 'model-evaluation', text: 'Model evaluation' },
          { id: 'prompt-injection', text: 'Prompt injection defences' },
        ],
      },
    ],
  },
  learning: {
    title: 'Continuous learning, because exams go stale',
    entries: [
      {
        id: 'courses-labs',
        term: 'Courses and labs',
        text: 'We try new techniques and tools in practice environments before we use them on a customer’s systems.',
      },
      {
        id: 'conferences',
        term: 'Conferences',
        text: 'We listen to researchers and to people who have handled real incidents, and bring home what a small business can use.',
      },
      {
        id: 'advisories',
        term: 'Advisories',
        text: 'We read the notices from CSIRT Italia and from vendors to see which vulnerabilities are being exploited now.',
      },
      {
        id: 'renewals',
        term: 'Renewals',
        text: 'Many certifications expire. Keeping them takes training credits or another exam.',
      },
    ],
  },
  closing: {
    title: 'Ask us who will work on your project.',
    text: 'If a tender or a customer calls for a particular certification, tell us which, and we will say at once whether we hold it.',
    write: 'Contact us',
    about: 'Find out about us',
  },
};
