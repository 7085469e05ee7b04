import type { it } from './messages.it';

export const en: typeof it = {
  label: 'Domain or email address',
  field: 'Domain',
  placeholder: 'company.com',
  submit: 'Check',
  result: 'Result of the check',
  waiting: (domain) => `Reading the records of ${domain}…`,
  waitingNote: 'It usually takes a moment. If DNS is slow, up to ten seconds or so.',
  failed: 'The check was not run',
  offline: 'We cannot reach our server. Check your connection and try again.',
  from: 'From',
  subject: 'Subject',
};
