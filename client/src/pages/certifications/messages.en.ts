import type { it } from './messages.it';

export const en: typeof it = {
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
    issuedBy: (issuer) => `Issued by ${issuer}`,
    category: 'Field',
    level: 'Level',
  },
  expertise: {
    title: 'What we can do',
    lead: 'If you can attack a system, you know where to watch it. If you watch it, you know which permissions to deny an AI agent.',
    areas: [
      {
        category: 'Offensive security',
        skills: [
          'Networks and Active Directory',
          'Web applications and APIs',
          'iOS and Android apps',
          'Phishing simulations',
        ],
      },
      {
        category: 'Defence and SOC',
        skills: ['Alert analysis', 'Threat hunting', 'Incident response', 'Vulnerability management'],
      },
      {
        category: 'Governance',
        skills: ['Risk analysis', 'ISO/IEC 27001 controls', 'Measures for GDPR and NIS2', 'Continuity plans'],
      },
      {
        category: 'Artificial intelligence',
        skills: ['Agents and automation', 'Document search', 'Model evaluation', 'Prompt injection defences'],
      },
    ],
  },
  learning: {
    title: 'Continuous learning, because exams go stale',
    entries: [
      {
        term: 'Courses and labs',
        text: 'We try new techniques and tools in practice environments before we use them on a customer’s systems.',
      },
      {
        term: 'Conferences',
        text: 'We listen to researchers and to people who have handled real incidents, and bring home what a small business can use.',
      },
      {
        term: 'Advisories',
        text: 'We read the notices from CSIRT Italia and from vendors to see which vulnerabilities are being exploited now.',
      },
      {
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
