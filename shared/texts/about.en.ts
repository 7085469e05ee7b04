import type { aboutIt } from './about.it';

export const aboutEn: typeof aboutIt = {
  head: {
    title: 'About us',
    description:
      'A cybersecurity and artificial intelligence consultancy for small and medium Italian businesses: our mission, values and milestones.',
  },
  hero: {
    title: 'We work for companies that have no security department.',
    lead: 'In a company of thirty, IT often falls to someone who already has another job. We back that person up: we watch the systems, put them to the test and automate whatever eats up time.',
  },
  mission: {
    title: 'Our mission: leave no blind spots',
    paragraphs: [
      {
        id: 'around-1500',
        text: 'Around 1500, Italian engineers realised that building walls higher was no longer enough. They redrew them as a star, so that every stretch could be seen from another.',
      },
      {
        id: 'same-goes',
        text: 'The same goes for a business. A more expensive antivirus does little if nobody is watching the email, the sign-ins or the server that missed its updates. What counts is that the defences cover one another, and that someone is on watch.',
      },
      {
        id: 'want-bring',
        text: 'We want to bring that kind of defence to Italy’s small and medium businesses, with costs that are known in advance and explanations that need no engineer to translate them.',
      },
    ],
    caption: 'The lines of sight: each bastion watches its two neighbours.',
  },
  team: { title: 'The people', lead: 'Who answers when you call, and who signs the reports you receive.' },
  values: {
    title: 'Four values, and how to hold us to them',
    items: [
      {
        id: 'security',
        name: 'Security',
        belief: 'Anyone who hands us their keys must be able to rely on how we keep them.',
        practice:
          'We ask only for the access we need, for as long as we need it. This site does its part too: it loads nothing from third parties and does not measure your visit without permission.',
      },
      {
        id: 'precision',
        name: 'Precision',
        belief: 'A vague alert wastes as much time as a false one.',
        practice:
          'Every report says what we saw, where, how serious it is and what to do. When a figure is an estimate, we say so.',
      },
      {
        id: 'partnership',
        name: 'Partnership',
        belief: 'Your usual IT person knows the company better than we do.',
        practice:
          'We work with them, not in their place. Reports and documentation stay with you, even if one day you choose another supplier.',
      },
      {
        id: 'excellence',
        name: 'Excellence',
        belief: 'Attacks change, and what we know goes out of date.',
        practice:
          'We study, sit independent exams and follow published methods. If a job is outside our trade, we tell you straight away.',
      },
    ],
  },
  timeline: {
    title: 'Milestones, behind us and ahead',
    lead: 'Where we started and where we mean to go. Future dates are targets.',
  },
  closing: {
    title: 'Start by putting someone on watch.',
    text: 'The managed SOC has a published price: enter your number of devices and see the cost at once.',
    soc: 'Explore the managed SOC',
    write: 'Write to us',
  },
};
