import type { privacyIt } from './privacy.it';

export const privacyEn: typeof privacyIt = {
  head: {
    title: 'Privacy policy',
    description:
      'What personal data we process when you write to us, book a consultation or apply for a job, how long we keep it and how to exercise your rights.',
  },
  summary:
    'We use your data to do what you ask of us. We don’t sell it, we don’t send you advertising, and we measure your visit only if you agree.',
  clauses: [
    {
      id: 'controller',
      title: 'The controller',
      body: `This notice is given under Articles 13 and 14 of Regulation (EU) 2016/679 (GDPR) to anyone who visits the site, contacts us or applies for a job. The controller is:

- {companyFacts}

[For any question about your data: {privacyEmail}](mailto:{privacyEmail})`,
    },
    {
      id: 'data',
      title: 'The data we process',
      body: `**Enquiries and quotes** Your name, email, language and the service you are interested in; your phone, company and message if you give them. For the SOC, also the number of endpoints, the modules and your requirements; for VAPT and AI, your answers to the form’s questions. If you write from a campaign page, also its title.
**Appointments** The same contact details, the date and time, your notes and any move or cancellation.
**NIS2 and email checks** We keep neither your answers nor the domain that you check. If you then write or book, the form offers to attach them with the result, and we keep them with that request. You can always leave them out.
**Offers and contracts** The addressee’s details, the content of the offer, your answer, its date and the signed copy. Your company’s billing details, and who referred it to us. How the negotiation stands, and the contract’s term, amounts and renewals.
**Job applications** Contact details, position, experience, cover letter, CV, the opinions of those who read it and the times of interviews. The CV’s text is extracted on our server so that we can search it; no software scores or ranks you. Please leave out health data and other special categories unless the selection needs them.
**Our dealings with you** The emails we exchange from your first request or application onwards, with their attachments, the other addresses that you write from, the status of your requests and our internal notes. We may also record contact details that you gave us by phone, in person or in earlier dealings.
**Statistics, with consent** Random identifiers, pages viewed, reading time, steps taken in forms, the referring site or campaign, type of device, browser and, where available, country. If you go on to send a request, we link it to the visit.
**Email check** The domain that you type is looked up in public DNS, through our server’s resolver. We keep it only if you send it with a request.
**Technical data** Your IP address is used to deliver the pages and to limit abuse. It does not enter our records in the clear: we keep only a cryptographic hash of it.

We need the required fields of a form in order to answer you, and it cannot be sent without them. All the others are optional.`,
    },
    {
      id: 'purposes',
      title: 'Purposes and legal bases',
      body: `**Answering you** Handling requests, appointments and offers, and performing the contract: pre-contractual steps and contract (Art. 6(1)(b) GDPR). If you write on behalf of a company, our legitimate interest in dealing with it (Art. 6(1)(f)).
**Assessing applications** Pre-contractual steps taken at your request (Art. 6(1)(b) GDPR). No consent is needed for a CV (Art. 111-bis of Legislative Decree 196/2003).
**Measuring visits** Learning which pages and campaigns are useful: your consent (Art. 6(1)(a) GDPR), which you can withdraw at any time.
**Protecting the site** Stopping spam and abuse, keeping backups and defending our rights: legitimate interest (Art. 6(1)(f) GDPR).
**Obeying the law** Meeting accounting and tax duties, and documenting consent and our answers to requests about data (Art. 6(1)(c) GDPR).

We do no profiling and take no solely automated decisions with legal effects on you. A filter may mark a request as spam, and a person can still recover it.`,
    },
    {
      id: 'mail',
      title: 'Email and personal links',
      body: `We write to you only about what you asked for: replies, receipts, confirmations with a calendar invitation, reminders, offers and the outcome of an application. Our emails hold no tracking pixels, and we don’t measure opens or clicks.

Each appointment, interview and offer comes with a personal link. Opening it changes nothing, but whoever has it can see, move or cancel the appointment, or read the offer, answer it and upload its signed copy. Forward it only to people you trust.`,
    },
    {
      id: 'recipients',
      title: 'Who receives the data',
      body: `Your data is neither sold nor disclosed to the public: we publish your name or your words only with your permission. Besides the people we have authorised, the following may receive it, as far as they need to:

- our hosting, email, calendar, video call, team chat and automation providers, as processors;
- the provider of the security platform, if you take up the SOC service;
- our accounting, employment and legal advisers;
- public authorities, where the law requires.

The site collects its own statistics, with no third-party service. If a provider processes data outside the European Economic Area, the transfer rests on an adequacy decision or on the European Commission’s standard contractual clauses. You can ask us for the list of providers and a copy of the safeguards.`,
    },
    {
      id: 'retention',
      title: 'How long we keep it',
      body: `**Enquiries, quotes and appointments** {leadRetention} from the last activity, along with notes, emails and offers that were not accepted. If you have a contract with us, at least while it runs or awaits renewal.
**Job applications** {applicationRetention}, including the CV.
**Individual visits** {visitRetention}. After that daily totals remain, which identify nobody. A visit that led to a request leaves a summary, linked to it for as long as we keep the request.
**Requests marked as spam** {spamRetention}.
**Accepted offers and contracts** For as long as we work together, and then as long as legal duties and the defence of our rights require, as a rule ten years, along with the signed copies.
**Requests about your data** Their kind, dates and outcome stay with no time limit, with a cryptographic hash in place of your address. They prove that we answered, and keep erased emails from coming back into our records.

Erased data may remain in backups until they are replaced, normally within 30 days. Backups entrusted to a storage provider are encrypted, and the provider cannot read them.`,
    },
    {
      id: 'rights',
      title: 'Your rights',
      body: `Under Articles 7 and 15 to 22 of the GDPR you can, free of charge:

- find out what data we hold and get a copy, internal notes included, in a machine-readable format too;
- have it corrected or completed;
- have it erased, except for what we must keep, such as accepted offers;
- ask us to restrict processing, or object to processing based on legitimate interest;
- withdraw your consent, without affecting what was done before.

We answer within 30 days, and in any case within one month. Write from the address that you used on the site; if in doubt, we may ask you to confirm your identity.

[Write to {privacyEmail}](mailto:{privacyEmail})

If you believe that the processing breaks the law, you can go to court or complain to the supervisory authority.

[The Italian Data Protection Authority (Garante)](https://www.garanteprivacy.it)`,
    },
    {
      id: 'cookies',
      title: 'Cookies',
      body: `Until you choose, the site uses only technical storage. We record each consent to statistics, and each withdrawal, under a random identifier, so that we can prove them.

[Read the cookie policy and change your choices](/cookie-policy)`,
    },
    {
      id: 'changes',
      title: 'Changes',
      body: 'The version in force is the one on this page. Before using your data for a new purpose we will tell you and, where needed, ask for your consent.',
    },
  ],
};
