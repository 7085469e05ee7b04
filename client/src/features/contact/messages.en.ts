import type { it } from './messages.it';

export const en: typeof it = {
  title: 'Tell us what you want to protect',
  lead: 'A couple of lines will do: the size of your team, and what worries you. We will get back to you with a few questions or a proposal, with no obligation.',
  form: 'Contact form',
  message: 'Message',
  submit: 'Send the request',
  noScript: 'The form needs JavaScript. You can write to the email address on this page instead.',
  sent: { title: 'Request sent successfully!', description: 'We will contact you soon to discuss your needs.' },
  failed: 'Send error',
  address: 'Office',
  quick: {
    heading: 'Quick request',
    titles: { soc: 'SOC quote', vapt: 'VAPT security test', ai: 'AI automation project' },
  },
};
