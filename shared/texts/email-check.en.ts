import type { emailCheckIt } from './email-check.it';

export const emailCheckEn: typeof emailCheckIt = {
  head: {
    title: 'SPF and DMARC check: can your email be forged?',
    description:
      'Enter your domain and learn in seconds whether strangers can send mail in your name, with the SPF and DMARC records for your technician. Free, no sign-up.',
  },
  hero: {
    title: 'Can strangers send mail in your name?',
    lead: 'Enter the domain of your email. In a few seconds you have the answer, and what to ask of your technician.',
    note: 'Free, with no sign-up. We read only public DNS records, and do not keep the check.',
  },
  specimen: {
    title: 'An example of a forged message',
    sender: 'accounts@your-company.com',
    subject: 'Our new bank details',
    text: 'Dear customer, we have changed banks. Please pay the invoice now due into the new account.',
    caption: 'The address really is yours, but someone else is writing. And they did not need your password.',
  },
  next: {
    title: 'Would you like to talk it over?',
    text: 'In one call we go through the result together and tell you what is worth doing, without stopping your real mail.',
    write: 'Write to us',
    message: 'I have run the email check and would like to talk it over.',
  },
  explanation: {
    title: 'An email’s sender is written just like an envelope’s',
    lead: 'Anyone can put your address there. The receiver can tell only if your domain publishes three things, which cost nothing.',
    entries: [
      {
        id: 'spf',
        term: 'SPF, the list of senders',
        text: 'It says which servers may send for you: company mail, the newsletter, the invoicing software. It is not enough alone, because it does not check the address that the reader sees.',
      },
      {
        id: 'dkim',
        term: 'DKIM, the signature',
        text: 'Your server signs each message, and the receiver checks the signature with a key published in your domain. It usually holds even when the message is forwarded.',
      },
      {
        id: 'dmarc',
        term: 'DMARC, the rule',
        text: 'It says what to do with a message that bears your address and passes neither check: deliver it, put it in spam or refuse it. This is what decides the verdict.',
      },
    ],
  },
  faq: {
    title: 'Common questions',
    items: [
      {
        id: 'what-is-read',
        question: 'Does the check get into my mail?',
        answer:
          'No. It reads the domain’s DNS records, the same ones that any server consults when it gets a message from you. It does not connect to your mail servers, and sends no email.',
      },
      {
        id: 'who-mends',
        question: 'Who has to make the changes?',
        answer:
          'Whoever can open the domain’s DNS panel: your technician, your web agency or the company you registered it with. Copy the instructions from the result and send them on.',
      },
      {
        id: 'real-mail',
        question: 'Could I end up blocking real mail?',
        answer:
          'Yes, if everything is tightened in a day. Start with a rule that only watches, read the reports for a few weeks and allow the services you had forgotten. Only then move on to spam, and to refusal.',
      },
      {
        id: 'limits',
        question: 'If the domain is protected, am I safe from fraud?',
        answer:
          'No. There are still domains that look like yours, your name in front of any address, and mailboxes whose password was stolen. Always confirm new bank details by phone, on a number you already know.',
      },
      {
        id: 'unused',
        question: 'What about domains I never send from?',
        answer:
          'They can be forged like any other, and are the easiest to protect: there is no real mail to spare, so everything can be refused straight away.',
      },
    ],
  },
  closing: {
    title: 'Does NIS2 apply to your company?',
    text: 'Our other free check: a few questions, and in two minutes you know whether you are in scope and what lies ahead.',
    link: 'Take the NIS2 check',
  },
};
