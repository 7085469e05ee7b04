import type { it } from './messages.it';

const days = (count: number): string => ['today', 'tomorrow'][count] ?? `in ${count} days`;

export const en: typeof it = {
  title: 'Result of the NIS2 check',
  verdicts: {
    essential:
      'On these answers NIS2 applies to your firm, in the more closely supervised category: Italy’s cybersecurity agency (ACN) may inspect you even without an incident.',
    important:
      'On these answers NIS2 applies to your firm: you must be registered with Italy’s cybersecurity agency (ACN), adopt the security measures and notify incidents.',
    supplier:
      'On these answers NIS2 doesn’t bind you directly. But customers that it does bind must assess their suppliers: expect questionnaires, and security clauses in contracts.',
    out: 'On these answers NIS2 doesn’t apply to your firm. Check again if you grow, change activity, join a group or win a customer that it covers.',
    unsure: 'These answers are not enough to settle it. Below is what to find out, and whom to ask.',
  },
  atLeast: {
    important:
      'NIS2 applies to your firm, at least as an important entity. What remains open is whether you are an essential one.',
    supplier:
      'It remains open whether NIS2 binds you directly. Either way, expect security demands from the customers that it covers.',
  },
  toShare: 'Print or send this result',
  configure: 'Configure the helpful modules',
  figure: (count, all) =>
    count === all
      ? 'Each filled bastion is a module that helps with the measures.'
      : 'The filled bastions are the modules for basic hygiene.',
  findOut: {
    title: 'What to find out',
    answer: 'Answer',
    questions: {
      activities:
        'Read the ATECO codes in your chamber of commerce record (visura), and compare them with what the firm really does.',
      notified:
        'Search the firm’s PEC mailbox for a message from ACN about the list of NIS entities, or ask whoever reads it.',
      staff: 'Ask your payroll adviser for the year’s average headcount, including the group’s companies.',
      turnover: 'It is in the income statement of your latest accounts. In a group, the consolidated figure counts.',
      balanceSheet: 'It is the total of assets in the balance sheet. Your accountant can find it in a minute.',
      groupIt: 'Ask the parent company whether a company whose IT or security you run is a NIS2 entity.',
      supplier: 'Ask your main customers whether they are on ACN’s list.',
    },
    publicBody: {
      term: 'Kind of body',
      text: 'Look for your body’s category in Annexes III and IV of the decree. If in doubt, ask ACN.',
    },
  },
  why: {
    title: 'Why',
    article: (article, paragraph, letter) => `art. ${article}(${paragraph})${letter && `(${letter})`}`,
    size: (name, isExact) => `On these figures yours is ${isExact ? '' : 'at least '}${name}.`,
    sizes: { small: 'a small firm', medium: 'a medium-sized firm', large: 'a large firm' },
    annexes: {
      'annex-1':
        'a highly critical sector (Annex I), where medium-sized firms are important entities and large ones essential.',
      'annex-2': 'a critical sector (Annex II), where medium-sized and large firms are important entities.',
    },
    reasons: {
      notified: 'ACN has already told you your category, and what it wrote decides.',
      'sector-and-size': 'covered by sector and size.',
      'any-size': 'covered whatever the size of the firm.',
      'too-small': 'a listed sector, but small firms are left out.',
      'size-unknown': 'a listed sector, where the category depends on the size of the firm.',
      'public-body': 'it depends on the kind of body. The same goes for publicly controlled companies.',
      'not-listed': 'not among the sectors that the decree lists.',
      'activities-unknown': 'The decree applies by sector, and we don’t know yours yet.',
      'group-it': 'A firm that runs IT or security for a NIS2 company in its group is at least an important entity.',
      supplier: 'Your customers under NIS2 must see to the security of their supply chain.',
      'notified-unknown': 'If ACN has already written to you, the category in its notice decides.',
      designation: 'ACN can still designate a firm in these sectors, whatever its size.',
      dora: 'For security measures and incidents, banks follow the DORA regulation.',
    },
  },
  answers: { title: 'Your answers', change: 'Change', restart: 'Start again' },
  dates: {
    title: 'The dates',
    titleIfBound: 'The dates, if it applies',
    none: 'No legal deadline: you need not register with ACN or notify it of incidents.',
    byContract: 'What counts is the terms that you sign with customers.',
    window: (from, by) => `${from} to ${by}`,
    from: (date) => `From ${date}`,
    by: (date) => `By ${date}`,
    now: 'Now',
    ahead: days,
    opens: (count) => `opens ${days(count)}`,
    open: (count) => `open, closes ${days(count)}`,
    owed: 'already in force',
    duties: {
      registration: 'Register on ACN’s portal, or update your details. This comes round every year.',
      'notification-2026': 'Notifying incidents, for firms that ACN listed in 2026.',
      'measures-2026': 'The base security measures, for firms listed in 2026.',
      'both-2025': 'Notifying incidents and the base measures, for firms listed in 2025.',
    },
    notListed: 'If you are not on the list yet, start with registration and check the other dates with ACN.',
    standing:
      'A significant incident needs a warning within 24 hours, a notification within 72 and a report a month later (art. 25). Directors approve the measures and answer for them (art. 23).',
  },
  measures: {
    title: 'The ten measures',
    leads: {
      bound: 'Article 24 asks for them. Our services help with some, but no product is enough to meet them.',
      supplier: 'Article 24 asks them of your customers, who may ask part of them of you. Our services help with some.',
      out: 'They are no duty of yours, but they make a good checklist. Our services help with some.',
    },
    measure: 'Measure',
    help: 'Where we help',
    yours: 'What stays your job',
    levels: { helps: 'We help', little: 'We help a little', none: 'We don’t help' },
  },
  share: {
    title: 'For whoever decides',
    text: 'The link opens this result again. The answers are written in the link itself: we don’t keep them, and whoever gets it can read them.',
    label: 'Link to this result',
    copy: 'Copy the link',
    copied: 'Link copied.',
    copyByHand: 'The link is selected: copy it from here.',
    print: 'Print or save as PDF',
  },
  next: { title: 'The next step', vapt: 'How a VAPT test works' },
  disclaimer: (rulesDate) =>
    `This is guidance based on your answers, not legal advice. Rules of Legislative Decree 138/2024, as of ${rulesDate}.`,
  lastWord: 'ACN has the last word, and can designate a firm of any size in the listed sectors.',
};
