import { readFileSync } from 'node:fs';
import supertest from 'supertest';

export type Client = ReturnType<typeof supertest.agent>;

let visitors = 0;

/** A network address that no other visitor has, from the range set aside for examples. It only ever goes in a header. */
export const newAddress = () => `2001:db8:${(++visitors % 65_536).toString(16)}:${Math.floor(visitors / 65_536)}::1`;

/** A client that keeps its cookies, from a network address of its own unless one is given. */
export const visitorOf = (url: string, address = newAddress()): Client =>
  supertest.agent(url).set('X-Forwarded-For', address);

export const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

export const SENDER = { firstName: 'Niccolò', lastName: 'D’Alì', email: 'niccolo@example.com' };

/** 09:00 in Rome on the day after the test clock's. */
export const FIRST_SLOT = '2027-03-23T08:00:00.000Z';

export const slotAfter = (count: number, from = FIRST_SLOT) =>
  new Date(Date.parse(from) + count * 900_000).toISOString();

export const POSITION = {
  title: 'Analista SOC',
  department: 'Cybersecurity',
  level: 'Junior',
  contractType: 'Tempo Indeterminato',
  location: 'Milano',
  description: 'Primo esame degli allarmi, su turni.',
  requirements: ['Reti TCP/IP'],
};

export const sendContact = (client: Client, fields = {}) =>
  client
    .post('/api/contact')
    .send({ ...SENDER, company: 'Più Metalli', service: 'soc', message: 'Circa 40 PC.', ...fields });

export const sendQuote = (client: Client, fields = {}) =>
  client
    .post('/api/soc-quotes')
    .send({ ...SENDER, endpoints: '25', selectedModules: [{ id: 'dns', name: 'DNS', selected: true }], ...fields });

export const sendBooking = (client: Client, fields = {}) =>
  client
    .post('/api/appointments')
    .send({ ...SENDER, serviceType: 'soc', appointmentDate: FIRST_SLOT, duration: '15', ...fields });

export const sendApplication = (
  client: Client,
  fields = {},
  { name = 'cv.pdf', content = fixture('cv.pdf') }: { name?: string; content?: Buffer } = {},
) =>
  client
    .post('/api/job-applications')
    .field({ ...SENDER, position: 'soc-specialist', ...fields })
    .attach('cv', content, name);

/** The four forms, for rules that hold for all of them. */
export const FORMS = [
  { kind: 'contact', send: sendContact, table: 'contact_requests', list: '/api/admin/contacts' },
  { kind: 'quote', send: sendQuote, table: 'soc_quotes', list: '/api/admin/soc-quotes' },
  { kind: 'appointment', send: sendBooking, table: 'appointments', list: '/api/admin/appointments' },
  { kind: 'application', send: sendApplication, table: 'job_applications', list: '/api/admin/job-applications' },
];

/** Saves one section of the settings with some of its values changed. */
export async function changeSettings(admin: Client, section: string, changes: object) {
  const { body } = await admin.get('/api/admin/settings').expect(200);
  await admin
    .put(`/api/admin/settings/${section}`)
    .send({ ...body[section], ...changes })
    .expect(200);
}
