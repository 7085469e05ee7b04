import { MAX_DOCUMENT_BYTES } from '@shared/rules/articles';
import { MIB } from '@shared/rules/limits';
import { MAX_LOGO_BYTES } from '@shared/rules/logo';
import { MAX_MESSAGE_FILE_BYTES, MAX_MESSAGE_LENGTH, MAX_SUBJECT_LENGTH } from '@shared/rules/messages';
import { MAX_ATTACHMENT_BYTES } from '@shared/rules/offers';
import { MAX_PICTURE_BYTES } from '@shared/rules/pictures';
import { MAX_SIGNED_BYTES } from '@shared/rules/signing';
import { MAX_WEBHOOK_URL_LENGTH } from '@shared/rules/webhooks';
import { fixture, POSITION, SENDER } from '../../tests/support/requests';
import { application, booking, contact } from './forms';
import { type Finding, figure, timed } from './measures';
import type { Scenario } from './scenario';
import { survival } from './stage';
import { cvOf, freeSlots } from './submissions';
import { exchange, formContent, jsonContent, type Message, post } from './wire';

const REFUSAL_WITHIN_MS = 5000;

/** What is limited, the limit as the refusal must name it, and a request that passes it tenfold. */
type Excess = [what: string, limit: number, message: Message];

/** A size is checked before the record is looked up, so no record is needed. */
const ID = '00000000-0000-4000-8000-000000000000';

const letters = (limit: number): string => 'a'.repeat(limit * 10);

/** The sample DOCX, with its directory saying that a part unpacks to 1,000 MiB. */
function swollenZip(): Buffer {
  const content = fixture('cv.docx');
  content.writeUInt32LE(1000 * MIB, content.indexOf('PK\x01\x02') + 24);
  return content;
}

function fields(cookie: string, appointmentDate?: string): Excess[] {
  const position = (changes: object): Message =>
    post('/api/admin/job-positions', jsonContent({ ...POSITION, ...changes }), { cookie });
  const quote = (endpoints: unknown): Message =>
    post('/api/soc-quotes', jsonContent({ ...SENDER, endpoints, selectedModules: [{ id: 'dns' }] }));
  const webhook = (url: string): Message =>
    post('/api/admin/webhooks', jsonContent({ url, events: ['offer.won'] }), { cookie });
  const mail = (changes: object): Message =>
    post(`/api/admin/people/${ID}/messages`, jsonContent({ subject: 'a', text: 'a', ...changes }), { cookie });
  return [
    ['first name', 100, contact({ firstName: letters(100) })],
    ['last name', 100, contact({ lastName: letters(100) })],
    ['e-mail', 254, contact({ email: `${letters(254)}@example.com` })],
    ['phone', 64, contact({ phone: '1'.repeat(640) })],
    ['company', 200, contact({ company: letters(200) })],
    ['message', 10_000, contact({ message: letters(10_000) })],
    ['notes', 10_000, booking({ appointmentDate, notes: letters(10_000) })],
    ['cover letter', 10_000, application({ coverLetter: letters(10_000) }, fixture('cv.pdf'))],
    ['title', 150, position({ title: letters(150) })],
    ['description', 20_000, position({ description: letters(20_000) })],
    ...['requirements', 'benefits'].flatMap((list): Excess[] => [
      [`rows of ${list}`, 30, position({ [list]: Array(300).fill('a') })],
      [`a row of ${list}`, 300, position({ [list]: [letters(300)] })],
    ]),
    ['subject of a mail', MAX_SUBJECT_LENGTH, mail({ subject: letters(MAX_SUBJECT_LENGTH) })],
    ['text of a mail', MAX_MESSAGE_LENGTH, mail({ text: letters(MAX_MESSAGE_LENGTH) })],
    ['address of a webhook', MAX_WEBHOOK_URL_LENGTH, webhook(letters(MAX_WEBHOOK_URL_LENGTH))],
    ['endpoints', 100_000, quote(1_000_000)],
    ['typed endpoints', 100_000, quote('1.000.000')],
    ['rows of a list', 200, { method: 'GET', path: '/api/admin/contacts?limit=2000', headers: { cookie } }],
  ];
}

function bodies(cookie: string): Excess[] {
  const sheet = (name: string, content: Buffer): Message =>
    post('/api/admin/contacts/import', formContent({}, { field: 'file', name, content }), { cookie });
  const rows = (count: number): Buffer => Buffer.from(`Nome,Cognome,Email\n${'A,B,a@example.com\n'.repeat(count)}`);
  return [
    ['JSON body', 256, contact({ message: letters(256 * 1024) })],
    ['CV', 5, application({}, cvOf(SENDER.email, 50 * MIB))],
    ['imported file', 10, sheet('leads.csv', Buffer.concat([rows(1)], 100 * MIB))],
    ['imported rows', 50_000, sheet('leads.csv', rows(500_000))],
    ['unpacked DOCX', 100, application({}, swollenZip(), 'cv.docx')],
    ['unpacked XLSX', 100, sheet('leads.xlsx', swollenZip())],
  ];
}

/** One at a time, since together they would fill a gigabyte. */
function* uploads(cookie: string): Generator<Excess> {
  const routes = [
    ['picture', MAX_PICTURE_BYTES, 'pictures', 'picture'],
    ['logo', MAX_LOGO_BYTES, 'logo', 'logo'],
    ['document of an article', MAX_DOCUMENT_BYTES, `articles/${ID}/versions/it/document`, 'file'],
    ['attachment of a mail', MAX_MESSAGE_FILE_BYTES, `people/${ID}/message-files`, 'file'],
    ['attachment of an offer', MAX_ATTACHMENT_BYTES, `offers/${ID}/attachments`, 'file'],
    ['signed copy', MAX_SIGNED_BYTES, `offers/${ID}/signing`, 'file'],
  ] as const;
  for (const [what, maxBytes, path, field] of routes) {
    const content = formContent({}, { field, name: 'large.pdf', content: Buffer.alloc(10 * maxBytes) });
    const method = path === 'logo' || path.endsWith('/document') ? 'PUT' : 'POST';
    yield [what, maxBytes / MIB, { ...post(`/api/admin/${path}`, content, { cookie }), method }];
  }
}

async function refuseAll(url: string, what: string, excesses: Iterable<Excess>): Promise<Finding> {
  const missed: string[] = [];
  let count = 0;
  let slowest = { name: '', ms: 0 };
  for (const [name, limit, message] of excesses) {
    count++;
    const { result, ms } = await timed(exchange(url, message));
    const isRefused = result.status === 400 || result.status === 413;
    const namesLimit =
      isRefused && new RegExp(`\\b${limit}\\b`).test(JSON.parse(result.text).message.replaceAll('.', ''));
    if (!namesLimit || ms > REFUSAL_WITHIN_MS) missed.push(`; ${name}: ${result.status} ${result.text.slice(0, 100)}`);
    if (ms > slowest.ms) slowest = { name, ms };
  }
  return {
    promise: `${what} ten times too large are refused within ${REFUSAL_WITHIN_MS / 1000} s, naming the limit`,
    seen: `${count - missed.length} of ${count}; slowest ${figure(slowest.ms)} ms (${slowest.name})${missed.join('')}`,
    holds: missed.length === 0,
  };
}

export const scenario: Scenario = {
  description: 'pass each limit of length and size tenfold',
  async run(stage) {
    const cookie = await stage.signIn();
    return [
      await refuseAll(stage.url, 'Fields', fields(cookie, (await freeSlots(stage)).pop())),
      await refuseAll(stage.url, 'Bodies and files', bodies(cookie)),
      await refuseAll(stage.url, 'The team’s uploads', uploads(cookie)),
      await survival(stage),
    ];
  },
};
