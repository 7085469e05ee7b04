import type { it } from './messages.it';
import type { Wording } from './wording';

const LATER = 'Once the reports show that all real mail passes';
const raise = (tag: string): string =>
  `For now it only watches: once the reports show that all real mail passes, raise ${tag} to quarantine and then to reject.`;
const RESTART =
  'If you start again from p=none, create the mailbox named in rua, and raise p once the reports show that all real mail passes.';
const SPF_FAILS = 'The check can fail for your real mail too, which may land in spam.';

const findings: Wording = {
  'domain-not-found': ({ name }) => ({
    title: 'The domain does not exist',
    meaning: `DNS knows nothing of ${name}. If it is spelt correctly, its registration may have run out.`,
  }),
  'lookup-failed': ({ name }) => ({
    title: 'We could not read it',
    meaning: `The DNS lookup of ${name} failed. That does not mean the record is missing: try again in a few minutes.`,
  }),

  'dmarc-reject': ({ name }) => ({
    title: 'Forged mail is to be refused',
    meaning: `The rule of ${name} asks receivers to refuse messages that use your address without permission. It is the strongest choice.`,
  }),
  'dmarc-quarantine': ({ name }) => ({
    title: 'Forged mail is to go to spam',
    meaning: `The rule of ${name} asks receivers to set forged messages aside. They can still be read in spam: the next step is to have them refused.`,
  }),
  'dmarc-inherited': ({ name }) => ({
    title: 'The parent domain’s rule applies',
    meaning: `This name has no rule of its own, and follows that of ${name}. Changes are made there.`,
  }),
  'dmarc-missing': ({ address }) => ({
    title: 'There is no rule against forged mail',
    meaning:
      'The domain does not tell receivers what to do with a forged message. A fake invoice with your address on it can reach your customers.',
    step: `Create the mailbox ${address} and publish this record. ${raise('p')}`,
  }),
  'dmarc-multiple': ({ name, count }) => ({
    title: 'Several rules cancel each other out',
    meaning: `There are ${count} rules for ${name}. Receivers expect just one, and ignore them all.`,
    step: `Leave a single record at _dmarc.${name}. ${RESTART}`,
  }),
  'dmarc-invalid': ({ name }) => ({
    title: 'The rule against forged mail is miswritten',
    meaning: `The rule of ${name} has a mistake in it, so receivers find no order there to stop forgeries.`,
    step: `Correct the record: it must start with v=DMARC1, and p must be none, quarantine or reject. ${RESTART}`,
  }),
  'dmarc-none': () => ({
    title: 'The rule watches, but stops nothing',
    meaning:
      'You ask for reports, but also for forged messages to be treated like any other. That is the right first step: the second is still to take.',
    step: `${LATER}, replace the record with this one.`,
  }),
  'dmarc-none-unwatched': ({ address, term }) => ({
    title: 'There is a rule, but it does nothing',
    meaning:
      'The rule asks for forged messages to be treated like any other, and does not even let you know that they exist.',
    step: `Create the mailbox ${address} and replace the record with this one. ${raise(term)}`,
  }),
  'dmarc-testing': () => ({
    title: 'The rule is still on trial',
    meaning: 'It asks for forgeries to be refused, but is marked as a trial: they only go to spam.',
    step: `${LATER}, remove t=y.`,
  }),
  'dmarc-testing-none': () => ({
    title: 'The rule is on trial and stops nothing',
    meaning: 'It asks for forgeries to go to spam, but is marked as a trial: they may be delivered all the same.',
    step: `${LATER}, remove t=y.`,
  }),
  'dmarc-partial': ({ percent }) => ({
    title: 'The rule covers only part of the mail',
    meaning: `It applies in full to only ${percent}% of forged messages. The others are treated more leniently.`,
    step: `${LATER}, remove pct.`,
  }),
  'dmarc-subdomains-open': ({ name }) => ({
    title: 'Subdomains are left open',
    meaning: `The rule does not stop someone writing from a name such as invoices.${name}, which looks just as much yours to a customer.`,
    step: 'Check that real mail from subdomains passes, then remove sp=none and np=none.',
  }),

  'spf-strict': ({ count }) => ({
    title: 'Senders are listed, and others ruled out',
    meaning: `The domain says which servers may send for you, and rules out the others. DNS lookups used: ${count} of 10.`,
  }),
  'spf-soft': ({ count }) => ({
    title: 'Senders are listed, and others suspect',
    meaning: `The domain says which servers may send for you, and marks the others as suspect: enough, if the DMARC rule stops forgeries. DNS lookups used: ${count} of 10.`,
  }),
  'spf-no-senders': () => ({
    title: 'The domain says that it sends no mail',
    meaning: 'No server is allowed to send. That is right if you never write from this domain.',
  }),
  'spf-neutral': () => ({
    title: 'The list of senders rules nobody out',
    meaning: 'It says who may send for you, but has nothing to say about everyone else.',
    step: 'Check that every service that sends for the company is listed, then end the record with ~all.',
  }),
  'spf-pass-all': ({ name, term }) => ({
    title: 'The list of senders allows anyone',
    meaning:
      'Any server in the world counts as allowed to send for you. So a forged message passes the checks, whatever the DMARC rule says.',
    step: `The cause is “${term}” in the record of ${name}. List the services that really send for the company, then remove it.`,
  }),
  'spf-missing': () => ({
    title: 'There is no list of allowed senders',
    meaning:
      'The domain does not say which servers may send for you. Your real mail is more likely to land in spam, too.',
    step: 'Start from this record. Before publishing it, add every other service that sends for the company: newsletter, invoicing, website.',
  }),
  'spf-missing-unused': () => ({
    title: 'The domain does not say if it sends mail',
    meaning: 'It looks like a domain that you do not use for mail. It is worth saying so, before someone else uses it.',
    step: 'Publish this record only if the domain sends no mail at all, not even from the website.',
  }),
  'spf-multiple': ({ count }) => ({
    title: 'There is more than one list of senders',
    meaning: `There are ${count} lists, and only one is allowed. ${SPF_FAILS}`,
    step: 'Replace all the SPF records with a single one that merges them.',
  }),
  'spf-invalid': ({ name, term }) => ({
    title: 'The list of senders has a mistake in it',
    meaning: `One unreadable entry is enough to void the whole list. ${SPF_FAILS}`,
    step: `The term “${term}” in the record of ${name} needs correcting or removing.`,
  }),
  'spf-broken-include': ({ name }) => ({
    title: 'The list of senders has a dead reference',
    meaning: `It refers to ${name}, which has no valid list: often a service that was dropped. ${SPF_FAILS}`,
    step: `If the service is still in use, ask its provider for the right name. Otherwise remove the reference to ${name}.`,
  }),
  'spf-loop': ({ name }) => ({
    title: 'The list of senders goes round in a circle',
    meaning: `Its references lead back to where they started. ${SPF_FAILS}`,
    step: `Remove the include or redirect that leads back to ${name}.`,
  }),
  'spf-too-many-lookups': ({ count }) => ({
    title: 'The list of senders is too long',
    meaning: `Reading it takes at least ${count} lookups, and receivers stop at 10. ${SPF_FAILS}`,
    step: 'Remove the includes of services no longer in use, and replace a and mx with ip4 or ip6 where the addresses are fixed.',
  }),
  'spf-too-many-voids': ({ count, names }) => ({
    title: 'The list of senders has names that are gone',
    meaning: `${count} entries lead nowhere, and receivers put up with two. ${SPF_FAILS}`,
    step: `Correct or remove the terms that name ${names}.`,
  }),
  'spf-macro': ({ term }) => ({
    title: 'One entry changes with each message',
    meaning: `The entry “${term}” depends on who is sending, so we cannot follow it from here. It is not a mistake.`,
  }),

  'dkim-found': ({ names }) => ({
    title: 'A key for signing mail was found',
    meaning: `The domain publishes a signing key (${names}). Only a sent message can show that mail is really signed.`,
  }),
  'dkim-not-found': ({ count }) => ({
    title: 'Signing key not found at the usual names',
    meaning: `We tried ${count} of the most common names. The key may have another, and there is no telling from outside.`,
    step: 'Look for dkim=pass in the headers of a sent message. If it is not there, turn on DKIM in the mail provider’s panel.',
  }),

  'reports-on': ({ names }) => ({
    title: 'You ask for reports on who uses your name',
    meaning: `Summaries of who sends with your domain go to ${names}. Make sure that someone reads them.`,
  }),
  'reports-off': ({ address }) => ({
    title: 'Nobody tells you who uses your name',
    meaning: 'Without reports you see neither attempts at fraud nor real mail that is stopped by mistake.',
    step: `Create the mailbox ${address} and add it to the DMARC record.`,
  }),
  'reports-unauthorised': ({ address, name }) => ({
    title: 'The reports may not arrive',
    meaning: `They are addressed to ${address}, but ${name} does not say that it takes them on your behalf.`,
    step: `Ask whoever runs ${name} to publish this record: it goes in their DNS, not yours.`,
  }),

  'mx-found': ({ names }) => ({
    title: 'The domain receives mail',
    meaning: `Messages for you are delivered to ${names}.`,
  }),
  'mx-null': () => ({
    title: 'The domain says that it receives no mail',
    meaning: 'Whoever writes to this domain gets an error at once. That is right if it has no mailboxes.',
  }),
  'mx-null-mixed': ({ names }) => ({
    title: 'Incoming mail may be lost',
    meaning: `The domain names servers (${names}) and also says that it receives no mail. Some senders may give up.`,
    step: 'Delete the MX record whose target is a single dot.',
  }),
  'mx-none': () => ({
    title: 'No server is named to receive mail',
    meaning:
      'The domain probably has no mailboxes. Its name needs protecting all the same: a forger does not need them.',
  }),

  'mta-sts-found': () => ({
    title: 'You announce a rule on encryption',
    meaning:
      'The domain announces a rule for encrypting incoming mail. Its text is on a server of yours, and we did not read it.',
  }),
  'mta-sts-missing': ({ name }) => ({
    title: 'Incoming mail need not be encrypted',
    meaning:
      'Mail usually travels encrypted already, but you can insist on it. It is an extra, and does not change the verdict.',
    step: `First put the file ${name} online, with mode: testing. Then publish this record.`,
  }),
  'mta-sts-invalid': ({ name }) => ({
    title: 'The notice on encryption is not valid',
    meaning: 'The record is doubled or incomplete, so senders ignore it. It does not change the verdict.',
    step: `Check that ${name} is online, then leave only this record.`,
  }),

  'tls-rpt-found': () => ({
    title: 'You ask to be told if encryption fails',
    meaning: 'Whoever cannot deliver your mail encrypted knows where to report it.',
  }),
  'tls-rpt-missing': ({ address }) => ({
    title: 'You are not told if encryption fails',
    meaning:
      'You can be told when someone cannot deliver your mail encrypted. It is an extra, and does not change the verdict.',
    step: `Create the mailbox ${address} and publish this record.`,
  }),
  'tls-rpt-invalid': ({ address }) => ({
    title: 'The request for reports is not valid',
    meaning:
      'The record is doubled or has no address, so no reports on encryption are sent. It does not change the verdict.',
    step: `Create the mailbox ${address} and leave only this record.`,
  }),
};

export const en: typeof it = {
  checkedAt: (moment) => `Checked on ${moment}`,
  verdicts: {
    spoofable: {
      word: 'Can be forged',
      title: 'Yes: strangers can send mail in your name.',
      text: 'The domain does not ask receivers to stop forged messages, or lets them pass as real. Only the reader’s spam filter is left. It is mended in DNS, with nothing to buy.',
    },
    partial: {
      word: 'Partly protected',
      title: 'Partly: the protection does not cover every message.',
      text: 'There is a rule against forgeries, but it applies to only a share of the mail. Little is needed to complete it.',
    },
    protected: {
      word: 'Protected',
      title: 'No: the domain asks for forged mail to be stopped.',
      text: 'The main mail services follow this rule. It does not cover domains that look like yours, or a mailbox whose password was stolen.',
    },
    unknown: {
      word: 'No verdict',
      title: 'We cannot tell just now.',
      text: 'A lookup that the verdict depends on has failed. That means neither that the domain is open nor that it is protected: try again in a few minutes.',
    },
  },
  notFound: {
    title: 'We cannot find this domain.',
    text: 'Check its spelling: it is the part of your address after the @.',
  },
  unusedSubdomain: {
    titles: {
      spoofable: 'This subdomain does not exist, but strangers can send mail from it.',
      partial: 'This subdomain does not exist, and only some mail forged from it is to be stopped.',
      protected: 'This subdomain does not exist, and mail forged from it is to be stopped.',
    },
    text: 'The parent domain’s rule decides what becomes of such names. For a verdict on your real mail, enter the part of your address after the @.',
    finding: (name) => ({
      title: 'The subdomain does not exist',
      meaning: `DNS knows nothing of ${name}, so we read only the parent domain’s rule. A forger can use a made-up name too.`,
    }),
  },
  levels: { bad: 'Serious', failed: 'Not checked', warning: 'To improve', info: 'Note', good: 'In order' },
  topics: {
    domain: 'Domain',
    dmarc: 'DMARC',
    spf: 'SPF',
    dkim: 'DKIM',
    'dmarc-reports': 'DMARC reports',
    mx: 'MX',
    'mta-sts': 'MTA-STS',
    'tls-rpt': 'TLS-RPT',
  },
  pressing: 'What needs attention',
  rest: 'The rest of the check',
  all: 'What we checked',
  technician: 'For your technician',
  found: 'Published now',
  record: { type: 'Type', name: 'Name', value: 'Value' },
  oneAtATime: 'Several steps change the same record: take one, then run the check again to get the next.',
  copy: {
    value: 'Copy the value',
    all: 'Copy all for your technician',
    done: 'Copied',
    manual: 'The browser does not allow copying: use the text below.',
  },
  findings,
};
