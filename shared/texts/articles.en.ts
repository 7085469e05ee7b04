import type { articlesIt } from './articles.it';

export const articlesEn: typeof articlesIt = {
  head: {
    title: 'Articles and case studies',
    description:
      'Guides and case studies on managed SOC, penetration testing and AI agents, written for those who run a small or medium-sized business.',
  },
  hero: {
    title: 'Articles and case studies',
    lead: 'What we learn on the job, explained for those who have to decide.',
  },
  more: 'Read next',
  closing: {
    general: {
      title: 'Where does your company stand?',
      text: 'In 15 minutes we can work out together where to start. No obligation.',
      action: 'Write to us',
    },
    soc: {
      title: 'Who is watching your systems tonight?',
      text: 'In 15 minutes we can see what needs watching in your company, and what it costs.',
      action: 'See the SOC’s modules and prices',
    },
    vapt: {
      title: 'How would they get into your company?',
      text: 'In 15 minutes we agree on what to test, and then you get a quote.',
      action: 'See how a test is run',
    },
    ai: {
      title: 'Which routine job would you hand to an agent?',
      text: 'Tell us about it in 15 minutes, and we will say whether it can be automated and where to start.',
      action: 'See what the agents do',
    },
  },
};
