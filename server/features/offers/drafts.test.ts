import { beforeEach, describe, expect, it } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { LINE, offerDesk } from '../../../tests/support/offers';
import { changeSettings, SENDER, sendBooking, sendContact } from '../../../tests/support/requests';

const { app, smtp } = appWithMail();
let desk: Awaited<ReturnType<typeof offerDesk>>;
beforeEach(async () => {
  desk = await offerDesk(app);
});

describe('a draft', () => {
  it('is priced from its request, once, and leaves the request as it was', async () => {
    const draft = await desk.draft();
    expect(draft).toMatchObject({ ...SENDER, number: null, link: null, needsReview: false, validUntil: '2027-04-21' });
    expect(draft).toMatchObject({ netCents: 442_500, vatCents: 97_350, grossCents: 539_850, laterYearsCents: 437_500 });
    expect(draft.lines[1].details).toContain('Sicurezza DNS');
    expect((await desk.start({ socQuoteId: draft.socQuoteId })).id).toBe(draft.id);
    expect((await desk.quoteOf(draft)).status).toBe('pending');
  });

  it('follows the settings and the customer’s language, and is flagged above 99 endpoints', async () => {
    await changeSettings(desk.admin, 'pricing', { endpointYearCents: 10_000 });
    await changeSettings(desk.admin, 'offers', { validityDays: 10 });
    expect((await desk.draft({ endpoints: 99 })).needsReview).toBe(false);
    expect(await desk.draft({ endpoints: 100, language: 'en' })).toMatchObject({
      needsReview: true,
      title: 'SOC service for 100 endpoints',
      netCents: 1_005_000,
      validUntil: '2027-04-01',
    });
  });

  it('starts from a contact, a booking or a person, and sending answers the contact', async () => {
    const contactId = (await sendContact(app.visitor())).body.id;
    const appointmentId = (await sendBooking(app.visitor(), { serviceType: 'vapt' })).body.id;
    const draft = await desk.start({ contactId });
    const { personId } = draft;
    expect(await desk.start({ appointmentId })).toMatchObject({ ...SENDER, personId, appointmentId, service: 'vapt' });
    const forPerson = await desk.start({ personId });
    expect(forPerson).toMatchObject({ ...SENDER, company: 'Più Metalli' });
    expect((await desk.start({ personId })).id).toBe(forPerson.id);

    await desk.send(await desk.save(draft, { title: 'VAPT', lines: [LINE] }));
    expect(await app.sql('select status from contact_requests')).toEqual([{ status: 'answered' }]);
  });

  it('reads amounts typed the Italian way, and names the one that it can’t read', async () => {
    const draft = await desk.draft();
    const line = { ...LINE, quantity: '2,5', unitCents: '1.200,00', discountPercent: '10' };
    const saved = await desk.save(draft, { lines: [line] });
    expect(saved.netCents).toBe(270_000);
    const lines = [line, { ...line, unitCents: '1,200', quantity: '0' }];
    const { body } = await desk.admin
      .put(desk.path(draft))
      .send({ ...saved, lines })
      .expect(400);
    expect(body.fields).toEqual({
      'lines.1.quantity': 'Quantità: più di zero',
      'lines.1.unitCents': 'Prezzo: scrivi un numero come 1.250,00',
    });
    const huge = [{ ...LINE, quantity: 100_000, unitCents: 1_000_000_000 }];
    await desk.admin
      .put(desk.path(draft))
      .send({ ...saved, lines: huge })
      .expect(400);
  });

  it('is neither overwritten nor sent from a stale page, and can be deleted', async () => {
    const draft = await desk.draft();
    await desk.save(draft, { title: 'Nuovo' });
    await desk.admin.put(desk.path(draft)).send(draft).expect(409);
    await desk.admin.post(desk.path(draft, '/send')).send({ version: draft.version }).expect(409);
    await desk.admin.delete(desk.path(draft)).expect(204);
    await desk.admin.get(desk.path(draft)).expect(404);
  });
});

describe('sending', () => {
  it('mails the PDF and the link once, freezes the offer and makes a pending request quoted', async () => {
    const draft = await desk.draft({ language: 'en' });
    const [offer, again] = await Promise.all([desk.send(draft), desk.send(draft)]);
    expect([offer.number, again.link]).toEqual(['2027-001', offer.link]);
    expect((await desk.quoteOf(offer)).status).toBe('quoted');
    await desk.admin.put(desk.path(offer)).send(offer).expect(409);
    await desk.admin.delete(desk.path(offer)).expect(409);

    await app.runJobs();
    const mails = smtp.to(SENDER.email).filter(({ subject }) => subject.startsWith('Offer 2027-001'));
    expect(mails).toHaveLength(1);
    expect(offer.link).toContain('/en/offer/');
    expect(mails[0].links).toContain(offer.link);
    expect(mails[0].attachments[0].content.equals(await desk.pdf(offer))).toBe(true);
  });

  it('numbers without gaps under simultaneous sends, and starts again with Rome’s year', async () => {
    const drafts = await Promise.all([1, 2, 3, 4, 5].map((n) => desk.draft({ email: `p${n}@example.com` })));
    const sent = await Promise.all(drafts.slice(1).map(desk.send));
    expect(sent.map(({ number }) => number).sort()).toEqual(['2027-001', '2027-002', '2027-003', '2027-004']);

    app.clock.set('2027-12-31T23:00:00Z');
    desk = await offerDesk(app);
    const { body } = await desk.admin.post(desk.path(drafts[0], '/send')).send({}).expect(400);
    expect(body.message).toBe('Valida fino al: la data è già passata');
    expect((await desk.send(await desk.save(drafts[0], { validUntil: '2028-01-31' }))).number).toBe('2028-001');
  });

  it('says what an unfinished draft lacks, and makes a person of a new customer', async () => {
    const draft = await desk.save(await desk.start(), { ...SENDER, title: 'Agente AI' });
    const { body } = await desk.admin.post(desk.path(draft, '/send')).send({}).expect(400);
    expect(body.message).toBe('Voci: da compilare prima dell’invio');
    const offer = await desk.send(await desk.save(draft, { lines: [LINE] }));
    expect(await app.sql('select id from people')).toEqual([{ id: offer.personId }]);
  });

  it('mails an open offer again on request', async () => {
    const offer = await desk.sent();
    await app.runJobs();
    await desk.admin.post(desk.path(offer, '/resend')).expect(200);
    await app.runJobs();
    expect(smtp.to(SENDER.email).filter(({ links }) => links.includes(offer.link))).toHaveLength(2);
  });
});
