import type { careersIt } from './careers.it';

export const careersEn: typeof careersIt = {
  head: {
    title: 'Careers',
    description: 'Open positions in cybersecurity and artificial intelligence, how we hire and how to apply.',
  },
  hero: {
    title: 'Defend businesses you know by name.',
    lead: 'We look for people who can find a flaw or build an AI agent, and then explain it to someone who runs a company of thirty.',
    positions: 'See the open positions',
  },
  positions: 'Open positions',
  benefits: {
    title: 'What you will find here',
    items: [
      {
        id: 'whole-job',
        name: 'The whole job',
        text: 'You follow a project from the first call to the final report, and talk to the people who decide.',
      },
      {
        id: 'three-trades',
        name: 'Three trades side by side',
        text: 'SOC, penetration testing and AI share one team: you practise one and learn from the other two.',
      },
      {
        id: 'continuous-learning',
        name: 'Continuous learning',
        text: 'Courses, certifications and conferences are part of the job, because attacks keep changing.',
      },
      {
        id: 'clear-terms',
        name: 'Clear terms',
        text: 'You know the role, the contract and the pay before the first interview.',
      },
    ],
  },
  process: {
    title: 'How we hire, in four steps',
    steps: [
      {
        id: 'application',
        name: 'Application',
        text: 'Send your CV and, if you like, a few lines about yourself. There is no account to create.',
      },
      {
        id: 'first-interview',
        name: 'First interview',
        text: 'You tell us what you are looking for; we tell you about the role and the customers.',
      },
      {
        id: 'technical-interview',
        name: 'Technical interview',
        text: 'We work through a practical case together. The method counts for more than the answer.',
      },
      { id: 'offer', name: 'Offer', text: 'It comes in writing, with the grade, the pay and the starting date.' },
    ],
  },
  closing: {
    title: 'Your role isn’t here yet?',
    text: 'Send us a spontaneous application, or ask us to let you know when a position opens.',
    byMail: 'Apply by email',
    alerts: 'Tell me about new positions',
  },
};
