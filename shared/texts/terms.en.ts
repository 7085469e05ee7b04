import type { termsIt } from './terms.it';

export const termsEn: typeof termsIt = {
  head: {
    title: 'Terms of service',
    description:
      'The terms for using this site and our SOC, VAPT and AI services: offers, each party’s duties, termination, liability, return of data and jurisdiction.',
  },
  summary:
    'The rules for using this site and for working with us. Where a signed offer or contract says something different, it prevails.',
  clauses: [
    {
      id: 'parties',
      title: 'Parties and scope',
      body: `The site and the services are provided by the party named below (the “Supplier”) to companies, organisations and professionals acting in the course of their business (the “Customer”). They are not meant for consumers.

- {companyFacts}

[For notices: {email}](mailto:{email})`,
    },
    {
      id: 'services',
      title: 'The services',
      body: `**Managed SOC** Threat detection and response, through a partner’s platform that the Supplier resells. The platform’s licence terms also apply.
**VAPT** Vulnerability assessment and penetration testing, within the agreed scope and period.
**AI consulting** Analysis, development and integration of custom agents and automation.

Content, duration and service levels are those described in the offer.`,
    },
    {
      id: 'site',
      title: 'Use of the site and the free consultation',
      body: `The site’s content is for information. The calculator’s figures and the estimates of savings are indicative and are not an offer to the public; figures about the platform refer to the partner.

The 15-minute consultation is free and binds neither party. It can be moved or cancelled through the personal link given on booking.

You may not send false data, or other people’s without the right to do so, upload harmful files, disrupt the site or try to enter its restricted areas.

[To report a vulnerability: {securityEmail}](mailto:{securityEmail})`,
    },
    {
      id: 'offers',
      title: 'Offers, prices and payment',
      body: `An offer is valid until the end of the expiry day that it states. Accepting it online expresses the intent to proceed; the contract is concluded when the offer is signed.

Prices are in euros and exclude VAT unless stated otherwise. The offer sets out how and when to pay. Late payment bears the interest provided by Legislative Decree 231/2002.`,
    },
    {
      id: 'customer',
      title: 'The Customer’s duties',
      body: `- To provide correct information, the necessary access and a contact who can be reached.
- To authorise each test in writing, and to obtain the authorisation of any third party that owns or runs the systems involved.
- To keep up-to-date backups and check them before a test.
- To inform its staff and comply with employment law, where the service concerns their equipment or includes simulations.
- To have a person check the output of AI systems before basing significant decisions on it.`,
    },
    {
      id: 'confidentiality',
      title: 'Confidentiality and personal data',
      body: `Each party keeps the other’s non-public information confidential, including any vulnerabilities found, and uses it only to perform the contract. This duty outlasts the relationship.

Where it processes personal data on the Customer’s behalf, the Supplier is appointed as processor by an agreement under Article 28 of the GDPR.

[Read the privacy policy](/privacy)`,
    },
    {
      id: 'property',
      title: 'Intellectual property',
      body: 'The Customer’s data remains its own. Once the fee is paid, the Customer may use reports and deliverables in its business and show them to advisers, auditors and authorities. Existing methods, tools and software, like the site’s content, remain with their owners.',
    },
    {
      id: 'liability',
      title: 'Limits of liability',
      body: `The Supplier works with professional care and undertakes an obligation of means, not of result. No service can find every vulnerability, prevent every attack or by itself ensure compliance with a rule. A test describes the systems as they were when it was carried out.

The Supplier’s total liability is limited to the amounts billed to and paid by the Customer in the 12 months before the event. The limit does not apply to wilful misconduct or gross negligence, or where the law does not allow it (Art. 1229 of the Italian Civil Code).`,
    },
    {
      id: 'termination',
      title: 'Term and termination',
      body: 'The contract runs for the term stated in the offer. Either party may terminate it with 30 days’ written notice. Fees remain due for the work done up to the date on which termination takes effect.',
    },
    {
      id: 'return',
      title: 'Return of data',
      body: 'Within 30 days of the end of the contract, the Supplier returns or destroys, as the Customer chooses, the data and credentials it received, except what the law requires it to keep.',
    },
    {
      id: 'changes',
      title: 'Changes',
      body: 'The Supplier gives Customers 30 days’ notice of changes to these terms. A Customer who does not accept them may terminate, without penalty, before they take effect.',
    },
    {
      id: 'law',
      title: 'Governing law and jurisdiction',
      body: `These terms are governed by Italian law. The Court of Milan has exclusive jurisdiction over any dispute.

The clauses on limits of liability, termination, changes and jurisdiction are put to the Customer for the specific written approval required by Articles 1341 and 1342 of the Italian Civil Code.`,
    },
  ],
};
