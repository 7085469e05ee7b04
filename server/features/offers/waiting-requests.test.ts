import { beforeEach, expect, it } from 'vitest';
import { appForTests } from '../../../tests/support/app';
import { LINE, offerDesk } from '../../../tests/support/offers';
import { SENDER, sendContact, sendQuote } from '../../../tests/support/requests';

const app = appForTests();
let desk: Awaited<ReturnType<typeof offerDesk>>;
let contact: { id: string; personId: string };
beforeEach(async () => {
  desk = await offerDesk(app);
  await sendContact(app.visitor()).expect(201);
  [contact] = (await desk.admin.get('/api/admin/contacts')).body;
});

const CONTENT = { title: 'Verifica', lines: [LINE] };
const todo = async () => JSON.stringify((await desk.admin.get('/api/admin/todo').expect(200)).body);

it('an offer from a person’s page answers their waiting requests, and its outcome closes the quote request', async () => {
  const { body: quote } = await sendQuote(app.visitor()).expect(201);
  const { body: strangers } = await sendContact(app.visitor(), { email: 'altro@example.com' }).expect(201);
  const draft = await desk.save(await desk.start({ personId: contact.personId }), CONTENT);
  expect(draft.waitingRequests).toMatchObject([
    { kind: 'quote', id: quote.id },
    { kind: 'contact', id: contact.id },
  ]);

  const offer = await desk.send(draft);
  const left = await todo();
  expect([contact, quote, strangers].map(({ id }) => left.includes(id))).toEqual([false, false, true]);
  await desk.admin.patch(desk.path(offer, '/status')).send({ status: 'won' }).expect(200);
  expect(await desk.quoteOf(offer)).toMatchObject({ id: quote.id, status: 'closed', outcome: 'won' });
});

it('so does a blank offer to their address, though not a quote request’s own offer', async () => {
  const own = await desk.sent();
  expect(await todo()).toContain(contact.id);
  const blank = await desk.send(await desk.save(await desk.start(), { ...SENDER, ...CONTENT }));
  expect(await todo()).not.toContain(contact.id);
  expect([blank.socQuoteId, (await desk.read(own)).state]).toEqual([null, 'sent']);
});
