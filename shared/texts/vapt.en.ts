import type { vaptIt } from './vapt.it';

export const vaptEn: typeof vaptIt = {
  head: {
    title: 'Vulnerability assessment and penetration testing (VAPT)',
    description:
      'We test your network, web applications, mobile apps and people, with your authorisation. You get a report with the evidence and the fixes, most urgent first.',
  },
  hero: {
    title: 'Find the way in before someone else does.',
    lead: 'A vulnerability assessment lists the weak points. A penetration test shows which of them can really be exploited. At the end you know what to fix, and in what order.',
    request: 'Request a test',
    process: 'See the five steps',
  },
  services: {
    title: 'Four ways into a company',
    lead: 'Test one or combine them. If this is your first test, whatever faces the internet is usually the place to start.',
    items: [
      {
        id: 'network-infrastructure',
        name: 'Network and infrastructure',
        question: 'How far can one infected PC take an attacker?',
        text: 'We test the network from outside, as a stranger, and from inside, as someone who has stolen an employee’s password.',
        checks: [
          { id: 'firewalls-vpns', text: 'Firewalls, VPNs and internet-facing services' },
          { id: 'active-directory', text: 'Active Directory, permissions and passwords' },
          { id: 'wi-fi', text: 'Wi-Fi, and the separation of office, guests and shop floor' },
        ],
        request: 'Request a network test',
        message: 'I would like a quote for a network and infrastructure test.',
      },
      {
        id: 'web-applications',
        name: 'Web applications and APIs',
        question: 'Can one customer see another’s data?',
        text: 'We use your portal, shop or business software in every role it was built for, then in ways nobody planned for.',
        checks: [
          { id: 'sign-sessions', text: 'Sign-in, sessions and password recovery' },
          { id: 'injection-file', text: 'Injection, file uploads and access control' },
          { id: 'logic-orders', text: 'The logic of orders, discounts and payments' },
        ],
        request: 'Request a web test',
        message: 'I would like a quote for a web application test.',
      },
      {
        id: 'mobile-apps',
        name: 'Mobile apps',
        question: 'What is left on a lost phone?',
        text: 'We take your iOS or Android app apart and watch what it stores, what it sends and whom it trusts.',
        checks: [
          { id: 'data-credentials', text: 'Data and credentials kept on the device' },
          { id: 'encryption-transit', text: 'Encryption in transit and calls to the server' },
          { id: 'keys-secrets', text: 'Keys and secrets left in the code' },
        ],
        request: 'Request a mobile test',
        message: 'I would like a quote for a mobile app test.',
      },
      {
        id: 'social-engineering',
        name: 'Social engineering',
        question: 'Who spots a fake change of bank details?',
        text: 'We simulate the scams that reach an accounts office. Results are aggregated: they are for training people, not for finding someone to blame.',
        checks: [
          { id: 'phishing-emails', text: 'Phishing emails written for your company' },
          { id: 'calls-fake', text: 'Calls from fake suppliers or technicians' },
          { id: 'long-takes', text: 'How long it takes for someone to report it' },
        ],
        request: 'Request a simulation',
        message: 'I would like a quote for a social engineering simulation.',
      },
    ],
  },
  process: {
    title: 'Five steps, no surprises',
    lead: 'You always know what we are testing and when. One phone call from you stops the test.',
    receive: 'You get:',
    steps: [
      {
        id: 'planning',
        name: 'Planning',
        text: 'Together we decide which systems to test, which to leave alone, what hours to work and whom to call if something goes wrong.',
        outcome: 'the scope, the schedule and an authorisation to sign.',
      },
      {
        id: 'discovery',
        name: 'Discovery',
        text: 'We gather what an attacker would see: domains, addresses, open services, credentials that have already leaked.',
        outcome: 'a list of what you expose, including what you had forgotten.',
      },
      {
        id: 'assessment',
        name: 'Assessment',
        text: 'We look for vulnerabilities with scans and manual tests, and rule out the false alarms one by one.',
        outcome: 'an immediate warning if we find something critical.',
      },
      {
        id: 'exploitation',
        name: 'Exploitation',
        text: 'We exploit the weak points, within the agreed limits, to see what data they lead to. We stop as soon as we have proof.',
        outcome: 'the route we took, step by step, with evidence.',
      },
      {
        id: 'reporting',
        name: 'Reporting',
        text: 'We rank the problems by risk and go through them in a meeting with you and whoever will fix them.',
        outcome: 'a summary for management and detailed findings for engineers.',
      },
    ],
  },
  finding: {
    severity: 'High severity',
    title: 'Changing a number in the address opens other customers’ invoices',
    entries: [
      { id: 'where', term: 'Where', text: 'Customer area, invoice download page.' },
      {
        id: 'risk',
        term: 'What is at risk',
        text: 'Anyone with an account can read names, addresses and confidential prices.',
      },
      {
        id: 'fix',
        term: 'How to fix it',
        text: 'On every request, the server must check that the invoice belongs to the person asking.',
      },
      { id: 'when', term: 'When', text: 'Now. It is a small job for whoever develops the portal.' },
    ],
    caption: 'This is how a finding reads in the report. The case is a made-up example.',
  },
  method: {
    title: 'Public methods, results you can have checked',
    lead: 'We follow methodologies that anyone can read, so an auditor or another supplier can retrace every test.',
    frameworks: [
      {
        id: 'owasp-wstg',
        term: 'OWASP WSTG and MASTG',
        text: 'The guides to testing web applications, APIs and mobile apps.',
      },
      { id: 'ptes', term: 'PTES', text: 'The order of the work, from the first agreement to the report.' },
      { id: 'nist-sp', term: 'NIST SP 800-115', text: 'How to plan and run technical tests of networks and systems.' },
      { id: 'mitre-att', term: 'MITRE ATT&CK', text: 'The catalogue of techniques seen in real attacks.' },
      { id: 'cvss', term: 'CVSS', text: 'The scale from 0 to 10 on which we rate each vulnerability.' },
    ],
    tools: [
      {
        id: 'standard-tools',
        title: 'Standard tools',
        text: 'The tools of the trade, familiar to whoever runs your systems.',
        items: [
          { id: 'nmap-map', text: 'Nmap, to map machines and services' },
          { id: 'nessus-openvas', text: 'Nessus and OpenVAS, for known vulnerabilities' },
          { id: 'burp-suite', text: 'Burp Suite and ZAP, for the web and APIs' },
          { id: 'metasploit-bloodhound', text: 'Metasploit and BloodHound, for attack paths' },
          { id: 'mobsf-frida', text: 'MobSF and Frida, for mobile apps' },
        ],
      },
      {
        id: 'ai-tools',
        title: 'AI tools',
        text: 'They do the repetitive work. An analyst confirms every result.',
        items: [
          { id: 'correlating-results', text: 'Correlating the results of several scans' },
          { id: 'assisted-review', text: 'Assisted review of code and configuration' },
          { id: 'generating-test', text: 'Generating test cases for APIs' },
          { id: 'finding-chains', text: 'Finding chains of minor vulnerabilities' },
          { id: 'phishing-scenarios', text: 'Phishing scenarios that suit your industry' },
        ],
      },
    ],
  },
  articles: { title: 'Reading on security testing', all: 'All articles' },
  faq: {
    title: 'Before you ask for a test',
    items: [
      {
        id: 'cost-long',
        question: 'What does it cost, and how long does it take?',
        answer:
          'That depends on the scope: how many addresses, applications and user roles. We work it out in a free first call, and you then get a written offer with the price and duration before you commit to anything.',
      },
      {
        id: 'could-test',
        question: 'Could the test stop us working?',
        answer:
          'There is a small risk, which is why we plan. We leave out destructive tests, agree the hours and work on a copy of any delicate system. Before we start, we ask you to check your backups.',
      },
      {
        id: 'need-vulnerability',
        question: 'Do I need a vulnerability assessment or a penetration test?',
        answer:
          'If you have never been tested, start with the assessment: it covers many systems quickly. A penetration test goes deep on a few targets, and is the right choice before you launch an application or when a customer asks for one.',
      },
      {
        id: 'test-make',
        question: 'Does a test make me compliant with NIS2 and the GDPR?',
        answer:
          'No test does that by itself. The report does show that you check how well your security measures work, as Article 32 of the GDPR and the NIS2 Directive require.',
      },
      {
        id: 'supplier-runs',
        question: 'A supplier runs my systems. Can you still test them?',
        answer:
          'Yes, if the supplier agrees too. We only test systems for which we hold written authorisation from whoever controls them, and we help you ask for it.',
      },
    ],
  },
  form: {
    title: 'Describe the test you need',
    lead: 'Five questions, all optional: skip any that you can’t answer.',
  },
  closing: {
    title: 'Tell us what you want put to the test.',
    text: 'Fifteen minutes is enough to sketch the scope. You then get a written offer with a price and a schedule.',
    write: 'Ask for a quote',
  },
};
