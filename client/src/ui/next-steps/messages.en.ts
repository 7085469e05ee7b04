import type { it } from './messages.it';

export const en: typeof it = {
  heading: 'What happens next',
  receipt: 'We email you a confirmation. If you can’t find it, look in your junk folder.',
  reply: (email) => `We read your request and answer at ${email}.`,
  replyTime: 'When',
  outcome: {
    generale: 'If we can help, we make you a proposal, with no obligation.',
    soc: 'Once it is clear what needs protecting, you get a written offer, with no obligation.',
    vapt: 'Once the scope is agreed, you get a written offer with a price and a schedule. No test starts without your authorisation.',
    ai: 'We look at the process together, and say whether it needs an agent or something simpler would do.',
  },
  call: 'Would you rather talk it over? Choose a time: your details are already filled in.',
  booked: 'You have booked the call too, so we will talk it over then.',
  booking: {
    mail: 'We email you a confirmation, with an invitation for your calendar.',
    noMail: 'Open the page below and bookmark it: it has the details of the call.',
    call: 'In 15 minutes you tell us what you need, with no obligation.',
  },
  application: {
    open: (email) => `We read your CV and, if your profile fits, write to ${email} to arrange an interview.`,
    closed: (email) => `We keep your CV, and write to ${email} if a suitable role opens.`,
  },
};
