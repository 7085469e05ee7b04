import type { aiIt } from './ai.it';

export const aiEn: typeof aiIt = {
  head: {
    title: 'AI consulting: custom agents and automation',
    description:
      'AI agents connected to your email, business software and documents, for customer service, operations, analytics and security. Start with one process and measure it.',
  },
  hero: {
    title: 'An AI agent does the routine. You\u00a0make the decisions.',
    lead: 'We build agents that read email and documents, work in the software you already use and call in a person when they need one. We start with a single process.',
    request: 'Tell us about your process',
    agents: 'See the four agents',
  },
  flow: {
    inputsLabel: 'What goes in',
    inputs: [
      { id: 'email-chat', name: 'Email and chat', example: '“Where is my order?”' },
      { id: 'documents', name: 'Documents', example: 'Orders and invoices as PDFs' },
      { id: 'company-data', name: 'Company data', example: 'ERP, CRM, spreadsheets' },
    ],
    agent: 'Agent',
    resultsLabel: 'What comes out',
    results: [
      { id: 'reply-ready', name: 'A reply, ready', example: 'With the delivery date' },
      { id: 'order-entered', name: 'An order, entered', example: 'With nothing retyped' },
      { id: 'case-decide', name: 'A case to decide', example: 'Passed to the right person' },
    ],
    caption: 'The agent follows your rules, sees only the data you allow and keeps a record of every action.',
  },
  benefits: {
    title: 'What changes in the office',
    entries: [
      {
        id: 'less-retyping',
        term: 'Less retyping',
        text: 'Data goes from the attachment to your system without being keyed in. People handle the cases that don’t add up.',
      },
      {
        id: 'answers-out',
        term: 'Answers out of hours',
        text: 'A customer who asks about a delivery on Saturday night doesn’t wait until Monday.',
      },
      {
        id: 'peaks-without',
        term: 'Peaks without a backlog',
        text: 'Month end, the sales, the August holidays: there is more work, but it doesn’t pile up on one desk.',
      },
      {
        id: 'same-rules',
        term: 'The same rules every time',
        text: 'What only one person knows today becomes a written procedure that you can read and correct.',
      },
    ],
  },
  agents: {
    title: 'Four agents, each with its own job',
    lead: 'They are starting points. We fit them to your documents, your software and the way you talk to customers.',
    stages: { reads: 'Reads', does: 'Does', leaves: 'Leaves to you' },
    request: 'Let’s talk',
    items: [
      {
        id: 'customer-service',
        name: 'Customer service',
        reads: 'Email, chat and tickets, along with price lists, manuals and order status.',
        does: 'Answers recurring questions in the customer’s language and routes the rest.',
        leaves: 'Complaints, refunds and any question that your documents don’t answer.',
        message: 'I would like to look into an AI agent for customer service.',
      },
      {
        id: 'operations',
        name: 'Operations',
        reads: 'Orders, delivery notes and invoices, however each supplier sends them.',
        does: 'Extracts the data, cross-checks it and prepares the entries in your system.',
        leaves: 'Differences in price or quantity, and the approval of payments.',
        message: 'I would like to look into an AI agent for orders, documents and operations.',
      },
      {
        id: 'analytics',
        name: 'Analytics',
        reads: 'Sales, stock and receipts, from your business software and spreadsheets.',
        does: 'Prepares Monday’s report and answers your questions, citing the figures it used.',
        leaves: 'Decisions on prices, purchasing and which customers to call.',
        message: 'I would like to look into an AI agent for analytics.',
      },
      {
        id: 'security',
        name: 'Security',
        reads: 'Alerts, access logs and suspicious emails reported by staff.',
        does: 'Groups related events, ranks them by urgency and sums up what happened.',
        leaves: 'The decision to lock an account or isolate a computer.',
        message: 'I would like to look into an AI agent for security.',
      },
    ],
  },
  integration: {
    title: 'From idea to everyday work, in five steps',
    lead: 'Each step ends with something you can judge. If the numbers don’t add up, we say so before going on.',
    receive: 'You get:',
    steps: [
      {
        id: 'analysis',
        name: 'Analysis',
        text: 'We sit with the people who do the job today and count cases, minutes and mistakes.',
        outcome: 'an estimate of costs and savings.',
      },
      {
        id: 'design',
        name: 'Design',
        text: 'We settle what data the agent sees, what it may do and when it has to ask.',
        outcome: 'its rules and acceptance criteria.',
      },
      {
        id: 'prototype',
        name: 'Prototype',
        text: 'We try it on closed cases, where you already know the right answer.',
        outcome: 'the results, mistakes included.',
      },
      {
        id: 'integration',
        name: 'Integration',
        text: 'We connect it to your software. At first, a person approves every action.',
        outcome: 'a working agent, and training.',
      },
      {
        id: 'review',
        name: 'Review',
        text: 'We go over the cases it got wrong and update its rules as the work changes.',
        outcome: 'a comparison with the first estimate.',
      },
    ],
  },
  sectors: {
    title: 'Where to start, industry by industry',
    lead: 'A good first process comes up every day, has clear rules and gives a result that is easy to check.',
    items: [
      {
        id: 'finance',
        name: 'Finance',
        uses: [
          { id: 'reconcile-bank', text: 'Reconcile bank statements and invoices' },
          { id: 'check-due', text: 'Check that due diligence files are complete' },
          { id: 'flag-unusual', text: 'Flag unusual transactions' },
        ],
      },
      {
        id: 'healthcare',
        name: 'Healthcare',
        uses: [
          { id: 'handle-bookings', text: 'Handle bookings, cancellations and reminders' },
          { id: 'sort-incoming', text: 'Sort incoming referrals and documents' },
          { id: 'prepare-claims', text: 'Prepare claims for health funds and insurers' },
        ],
      },
      {
        id: 'retail',
        name: 'Retail',
        uses: [
          { id: 'answer-questions', text: 'Answer questions on shipping, sizes and returns' },
          { id: 'write-translate', text: 'Write and translate product descriptions' },
          { id: 'suggest-reorders', text: 'Suggest reorders from what has sold' },
        ],
      },
      {
        id: 'manufacturing',
        name: 'Manufacturing',
        uses: [
          { id: 'turn-enquiries', text: 'Turn enquiries into draft quotes' },
          { id: 'search-manuals', text: 'Search manuals and maintenance reports' },
          { id: 'group-non', text: 'Group non-conformities by cause' },
        ],
      },
    ],
  },
  roi: {
    title: 'The return is measured in hours and euros',
    text: 'Before we start, we work out what the process costs you today. Once the agent is running, we do the same sum again. These are the ranges we aim for.',
    months: '{roiMonths} months',
    payback: 'to a positive ROI',
    costs: 'lower operating costs',
    productivity: 'higher team productivity',
    caveat: 'Indicative estimates, for the automated process. Results depend on volumes and the quality of your data.',
  },
  articles: { title: 'Reading on AI', all: 'All articles' },
  faq: {
    title: 'The right questions to ask us',
    items: [
      {
        id: 'where-company',
        question: 'Where does my company’s data go?',
        answer:
          'We decide that at the design step, before connecting anything: which model to use, where it runs, what data it receives and how long it keeps it. For the most sensitive data we consider a model installed on your own systems.',
      },
      {
        id: 'agent-gets',
        question: 'What if the agent gets it wrong?',
        answer:
          'It can happen, and the design allows for it. We measure errors on the prototype, leave anything irreversible to a person and record every step, so that you can see what went wrong.',
      },
      {
        id: 'change-business',
        question: 'Do I have to change my business software?',
        answer:
          'Not usually. It only needs an API, a database we can reach or a way to import files. We check that during the analysis.',
      },
      {
        id: 'cost',
        question: 'What does it cost?',
        answer:
          'There is a project cost, and a running cost that grows with the number of cases. The offer shows them separately, with the timeline, so that you can compare them with what you spend today.',
      },
    ],
  },
  form: {
    title: 'Describe the work to automate',
    lead: 'Five questions, all optional: a rough guess will do.',
  },
  closing: {
    title: 'Which job does nobody want to do?',
    text: 'Tell us in fifteen minutes. We will say whether it needs an agent, or whether something simpler would do.',
    write: 'Ask for an assessment',
  },
};
