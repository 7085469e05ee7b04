import type { nis2It } from './nis2.it';

export const nis2En: typeof nis2It = {
  head: {
    title: 'Does NIS2 apply to your firm in Italy? A two-minute check',
    description:
      'Answer a few questions about what you do and your size, and see at once whether you are essential, important or a supplier, why, and the dates ahead. No email address needed.',
  },
  hero: {
    title: 'Does NIS2 apply to your firm?',
    lead: 'Two minutes, seven questions at most. No email address needed, and the answers stay in your browser.',
  },
  scope: {
    title: 'Who is covered by NIS2 in Italy',
    lead: 'The European cybersecurity directive became Italian law with Legislative Decree 138/2024. Sector and size decide, and the national cybersecurity agency (ACN) keeps the list of entities.',
    items: [
      {
        id: 'annex-1',
        name: 'Highly critical sectors',
        text: 'Energy; air, rail and water transport and road operators; banks; health and medicines; water; cloud and data centres; managed IT services; space. Medium-sized firms are important entities, and large ones essential.',
      },
      {
        id: 'annex-2',
        name: 'Other critical sectors',
        text: 'Post and couriers, waste, chemicals, food production and wholesale, online platforms, research; making medical devices, electronics, electrical equipment, machinery and vehicles. Medium-sized and large firms are important entities.',
      },
      {
        id: 'any-size',
        name: 'At any size',
        text: 'Telecommunications, DNS services, domain registration and trust services. A firm that runs IT or security for a NIS2 company in its own group is covered too.',
      },
      {
        id: 'public',
        name: 'Public bodies',
        text: 'For authorities and publicly controlled companies it depends on the kind of body: Annexes III and IV of the decree give the categories.',
      },
      {
        id: 'suppliers',
        name: 'Suppliers',
        text: 'Selling to a NIS2 entity doesn’t bring you in. But your customer must see to its suppliers’ security, and does so through questionnaires and contracts.',
      },
    ],
  },
  size: {
    title: 'The threshold is not “50 staff or €10 million”',
    lead: 'It takes three figures: staff, turnover and balance sheet total. If the firm is part of a group, the group’s figures count.',
    items: [
      {
        id: 'small',
        name: 'Small',
        text: 'Fewer than 50 staff, and either turnover or balance sheet total up to €10 million. As a rule it is out.',
      },
      {
        id: 'medium',
        name: 'Medium-sized',
        text: 'Not small, with fewer than 250 staff, and either turnover up to €50 million or balance sheet total up to €43 million.',
      },
      { id: 'large', name: 'Large', text: 'All the rest.' },
      {
        id: 'example',
        name: 'An example',
        text: 'A food producer with 40 staff and a turnover of €12 million is out if its balance sheet total is €8 million. If that is €11 million, it is an important entity.',
      },
    ],
  },
  duties: {
    title: 'The duties and their dates',
    lead: 'They apply to essential and important entities alike. This is a summary as of December 2026, not legal advice.',
    items: [
      {
        id: 'registration',
        name: 'Register',
        text: 'Every year, from 1 January to 28 February, register on ACN’s portal or update your details (art. 7).',
      },
      {
        id: 'measures',
        name: 'Adopt ten measures',
        text: 'Risk analysis, incident handling, continuity and backup, suppliers, vulnerabilities, checking that measures work, hygiene and training, cryptography, access control, multi-factor sign-in (art. 24).',
      },
      {
        id: 'incidents',
        name: 'Notify incidents',
        text: 'Warn CSIRT Italia of a significant incident within 24 hours, and notify it within 72. The report follows a month later (art. 25).',
      },
      {
        id: 'directors',
        name: 'Answer for it',
        text: 'Directors approve the measures and answer for them (art. 23): this is not a job to leave to the technician alone.',
      },
      {
        id: 'dates',
        name: 'From when',
        text: 'Firms listed in 2025 must already notify incidents and have the base measures. For those listed in 2026, notification applies from 1 January 2027, and the deadline for the measures is 31 July 2027.',
      },
    ],
  },
  faq: {
    title: 'Questions about NIS2',
    items: [
      {
        id: 'difference',
        question: 'How do essential and important entities differ?',
        answer:
          'Both must register, adopt the measures and notify incidents. For essential entities supervision is closer and may come before any incident, the base measures go further, and the highest fines are higher.',
      },
      {
        id: 'manufacturing',
        question: 'Is every manufacturer covered?',
        answer:
          'No. Besides medicines, chemicals and food, it covers makers of medical devices and NACE divisions 26 to 30: electronics, electrical equipment, machinery, motor vehicles and other transport equipment. Making furniture or textiles doesn’t by itself bring a firm in.',
      },
      {
        id: 'haulage-shops',
        question: 'What about hauliers, shops and restaurants?',
        answer:
          'Ordinary road haulage is not a listed sector, though post and couriers are. In food, industrial production and wholesale are covered, but shops and restaurants are not.',
      },
      {
        id: 'no-letter',
        question: 'ACN hasn’t written to us. Are we out?',
        answer:
          'Not necessarily. It is up to the firm to work out whether it is covered and to register; ACN’s notice comes afterwards. If you have had one, the category in it decides.',
      },
      {
        id: 'small',
        question: 'Can a small firm be covered?',
        answer:
          'Yes: if its group’s figures pass the thresholds, if it works in a sector that has none, if it runs IT for a NIS2 company in its group, or if ACN designates it.',
      },
      {
        id: 'banks',
        question: 'Do banks follow NIS2 or DORA?',
        answer: 'Banking is a listed sector, but for security measures and incidents banks follow the DORA regulation.',
      },
      {
        id: 'enough',
        question: 'Is a managed SOC enough to comply?',
        answer:
          'No, and nor is any other product. {brand}’s services help with incidents, vulnerabilities, access and cyber hygiene. Policies, backup, training, cryptography and contracts stay your job: the result of the check sets them out measure by measure.',
      },
    ],
  },
};
