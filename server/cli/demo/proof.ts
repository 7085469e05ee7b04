import { customerLogos, profiles, quotations } from '@shared/schema';
import type { Db } from '../../platform/database';
import { writeSettings } from '../../platform/settings';
import { addDemoPicture } from './pictures';

type Unplaced<Row> = Omit<Row, 'position'>[];

const PEOPLE: Unplaced<typeof profiles.$inferInsert> = [
  {
    name: 'Ada Esempio',
    role: { it: 'Fondatrice', en: 'Founder' },
    bio: {
      it: 'Personaggio di fantasia. Risponde alla prima chiamata e segue ogni cliente fino all’attivazione.',
      en: 'A fictional person. She takes the first call, and stays with each customer until they are set up.',
    },
    certifications: ['CISSP', 'ISO/IEC 27001 Lead Auditor'],
    services: ['soc'],
    isBookingFace: true,
  },
  {
    name: 'Bruno Fittizio',
    role: { it: 'Responsabile del SOC', en: 'Head of the SOC' },
    bio: {
      it: 'Personaggio di fantasia. Organizza i turni degli analisti e firma il rapporto mensile.',
      en: 'A fictional person. He plans the analysts’ shifts and signs the monthly report.',
    },
    certifications: ['CySA+'],
    services: ['soc'],
  },
  {
    name: 'Carla Inventata',
    role: { it: 'Penetration tester', en: 'Penetration tester' },
    bio: {
      it: 'Personaggio di fantasia. Mette alla prova reti e applicazioni, poi spiega a chi le gestisce da dove cominciare.',
      en: 'A fictional person. She tests networks and applications, then tells those who run them where to start.',
    },
    certifications: ['OSCP', 'CEH'],
    services: ['vapt'],
  },
  {
    name: 'Dario Immaginario',
    role: { it: 'Ingegnere AI', en: 'AI engineer' },
    bio: {
      it: 'Personaggio di fantasia. Costruisce gli agenti e decide con il cliente che cosa non devono poter fare.',
      en: 'A fictional person. He builds the agents, and agrees with the customer what they must not be able to do.',
    },
    services: ['ai'],
  },
];

const CUSTOMERS = [
  'Officine Esempio',
  'Studio Fittizio',
  'Trasporti Inventati',
  'Clinica Immaginaria',
  'Tessuti Finti',
];

const QUOTATIONS: Unplaced<typeof quotations.$inferInsert> = [
  {
    text: {
      it: 'Un sabato notte hanno isolato un portatile infetto e ci hanno telefonato. Il lunedì la produzione è partita come sempre.',
      en: 'One Saturday night they isolated an infected laptop and rang us. On Monday production started as usual.',
    },
    name: 'Elena Finta',
    role: { it: 'Titolare', en: 'Owner' },
    firm: 'Officine Esempio (azienda di fantasia)',
    service: 'soc',
  },
  {
    text: {
      it: 'Il rapporto diceva che cosa correggere per primo, con parole che ha capito anche il consiglio.',
      en: 'The report said what to fix first, in words that the board understood too.',
    },
    name: 'Fabio Ipotetico',
    role: { it: 'Responsabile IT', en: 'Head of IT' },
    firm: 'Clinica Immaginaria (azienda di fantasia)',
    service: 'vapt',
  },
  {
    text: {
      it: 'L’agente legge le bolle e prepara le registrazioni. A noi resta solo da controllarle.',
      en: 'The agent reads the delivery notes and drafts the entries. All that we do is check them.',
    },
    name: 'Gina Supposta',
    role: { it: 'Amministrazione', en: 'Accounts' },
    firm: 'Trasporti Inventati (azienda di fantasia)',
    service: 'ai',
  },
];

const COMMITMENTS = {
  response: {
    value: { it: 'Entro 30 minuti', en: 'Within 30 minutes' },
    note: {
      it: 'Impegno di esempio: per un allarme grave, giorno e notte.',
      en: 'An example: for a serious alert, day and night.',
    },
  },
  soc: {
    value: { it: 'Borgo Esempio, Italia', en: 'Borgo Esempio, Italy' },
    note: {
      it: 'Un luogo di fantasia, dove gli analisti parlano italiano.',
      en: 'A fictional place, where the analysts speak Italian.',
    },
  },
  data: {
    value: { it: 'Unione europea', en: 'European Union' },
    note: {
      it: 'Impegno di esempio: due centri dati, copie comprese.',
      en: 'An example: two data centres, backups included.',
    },
  },
  replyTime: { it: 'Entro un giorno lavorativo (esempio)', en: 'Within one working day (an example)' },
  emergencyPhone: '+39 000 000 0000',
  emergencyNote: { it: 'Numero di esempio: non risponde nessuno', en: 'An example number: nobody answers' },
};

/** A made-up team, customers, quotations and commitments, each of which says that it is made up. */
export async function addProof(db: Db, now: Date): Promise<void> {
  for (const [position, person] of PEOPLE.entries()) {
    const alt = { it: `Ritratto disegnato di ${person.name}`, en: `A drawn portrait of ${person.name}` };
    const pictureId = await addDemoPicture(db, 'portrait', position, alt);
    await db.insert(profiles).values({ ...person, position, pictureId });
  }
  for (const [position, name] of CUSTOMERS.entries()) {
    const pictureId = await addDemoPicture(db, 'logo', position, { it: name, en: name });
    await db.insert(customerLogos).values({ name, position, pictureId });
  }
  await db.insert(customerLogos).values({ name: 'Cantina di Fantasia', position: CUSTOMERS.length });
  await db.insert(quotations).values(QUOTATIONS.map((quotation, position) => ({ ...quotation, position })));
  await writeSettings(db, 'commitments', COMMITMENTS, now);
}
