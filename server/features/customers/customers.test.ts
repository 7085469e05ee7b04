import { isPersonalTaxCode } from '@shared/rules/customers';
import { expect, test } from 'vitest';
import { appWithMail } from '../../../tests/support/mail';
import { linkPath, offerDesk } from '../../../tests/support/offers';
import { eraseOf, rowsHolding } from '../../../tests/support/privacy';
import { sendContact } from '../../../tests/support/requests';

const { app } = appWithMail();
const COMPANIES = '/api/admin/companies';

async function lead(email, company = '') {
  await sendContact(app.visitor(), { email, company }).expect(201);
  const [{ id }] = await app.sql('select id from people where email = $1', [email]);
  return `/api/admin/people/${id}/company`;
}

async function accept(email, billing) {
  const desk = await offerDesk(app);
  const offer = await desk.sent({ email });
  const answer = await app.visitor().post(linkPath(offer, '/answer')).send({ answer: 'accepted', billing });
  const path = `/api/admin/people/${offer.personId}/company`;
  return { offer, answer, path, ...(await desk.admin.get(path).expect(200)).body };
}

test('a domain suggests a company, and one call links the colleagues too', async () => {
  const admin = await app.admin();
  const [anna, luca] = [await lead('anna@ferri.example', 'Ferri S.r.l.'), await lead('luca@ferri.example')];
  expect((await admin.get(await lead('privato@libero.it'))).body.suggestion).toBeNull();
  expect((await admin.get(anna)).body.suggestion).toMatchObject({ name: 'Ferri S.r.l.', colleagues: 1 });

  const join = () => admin.put(anna).send({ name: 'Ferri S.r.l.', withColleagues: true }).expect(200);
  const { id } = (await join()).body.company;
  expect((await join()).body.company.id).toBe(id);
  expect((await admin.get(luca)).body.company.id).toBe(id);
  expect((await admin.get(await lead('new@ferri.example'))).body.suggestion.companyId).toBe(id);
  expect((await admin.get(`${COMPANIES}?q=ferri srl`)).body).toMatchObject([{ id, peopleCount: 2 }]);
  expect((await admin.get('/api/admin/people?q=ferri&status=no_company')).body).toHaveLength(1);
});

test('billing data is read as Italians write it, and a slip names its field', async () => {
  const admin = await app.admin();
  const add = (fields) => admin.post(COMPANIES).send({ name: 'Neri', ...fields });
  const typed = { vatNumber: 'P.IVA IT 123.456.789-03', taxCode: 'c.f. rss mra 85t10 a562s', province: '(mi)' };
  const { id } = (await add({ ...typed, domain: 'https://www.Neri.example/chi-siamo' }).expect(201)).body;
  expect((await admin.get(`${COMPANIES}/${id}`)).body).toMatchObject({
    vatNumber: '12345678903',
    taxCode: 'RSSMRA85T10A562S',
    province: 'MI',
    domain: 'neri.example',
  });
  const slips = {
    vatNumber: '12345678904',
    taxCode: 'RSSMRA85T10A562T',
    sdiCode: 'AB1',
    postalCode: '2012',
    domain: 'gmail.com',
  };
  for (const [field, value] of Object.entries(slips)) {
    expect(Object.keys((await add({ [field]: value }).expect(400)).body.fields)).toEqual([field]);
  }
  await add({ vatNumber: '12345678903' }).expect(409);
  await add({ country: 'Germania', vatNumber: 'DE 123456789' }).expect(201);
  await admin
    .put(`${COMPANIES}/${id}`)
    .send({ name: 'Neri', expected: { province: 'TO' } })
    .expect(409);
});

test('any one wrong character spoils a tax code', () => {
  const code = 'RSSMRA85T10A562S';
  for (const [index, right] of [...code].entries()) {
    for (const mark of /\d/.test(right) ? '0123456789' : 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') {
      expect(isPersonalTaxCode(code.slice(0, index) + mark + code.slice(index + 1))).toBe(mark === right);
    }
  }
});

test('a link fills blanks, but neither shows nor overwrites what is stored', async () => {
  const admin = await app.admin();
  const email = 'ugo@verdi.example';
  const refused = await accept('slip@slip.example', { vatNumber: '1' });
  expect(Object.keys(refused.answer.body.fields)).toEqual(['billing.vatNumber']);

  await accept(email, { name: 'Verdi', sdiCode: 'abc1234' });
  const filled = await accept(email, { city: 'Lodi' });
  expect(filled.company).toMatchObject({ name: 'Verdi', sdiCode: 'ABC1234', city: 'Lodi' });
  expect(filled.answer.text).not.toContain('ABC1234');

  const { company, path } = await accept(email, { sdiCode: 'ZZZ9999' });
  expect(company.sdiCode).toBe('ABC1234');
  const waiting = async () =>
    (await admin.get('/api/admin/todo')).body.groups.find(({ group }) => group === 'billing_to_check');
  expect((await waiting()).items).toMatchObject([{ href: `/admin/customers?id=${company.id}` }]);
  const applied = await admin.post(`${path}/billing`).send({ apply: true }).expect(200);
  expect(applied.body.company).toMatchObject({ sdiCode: 'ZZZ9999', city: 'Lodi' });
  expect(await waiting()).toBeUndefined();

  await accept(email, { city: 'Crema' });
  expect((await admin.put(path).send({ name: 'Altra' }).expect(200)).body.proposedBilling).toBeNull();
});

test('a partner is credited with what its referrals bought, also after a merge', async () => {
  const admin = await app.admin();
  const { company, offer } = await accept('ada@blu.example', { name: 'Blu', city: 'Como' });
  const { id } = (await admin.post(COMPANIES).send({ name: 'Blu S.p.A.', referredBy: 'Studio Gialli' })).body;
  await admin.post(`${COMPANIES}/${id}/merge`).send({ intoId: id }).expect(400);
  await admin.post(`${COMPANIES}/${company.id}/merge`).send({ intoId: id }).expect(200);
  expect((await admin.get(`${COMPANIES}/${id}`)).body).toMatchObject({
    name: 'Blu S.p.A.',
    city: 'Como',
    peopleCount: 1,
  });
  expect((await admin.get('/api/admin/partners')).body).toMatchObject([
    { name: 'Studio Gialli', referred: 1, customers: 1, wonCents: offer.netCents },
  ]);
});

test('a sole trader’s billing data is erased with them', async () => {
  await accept('solo@libero.it', { pec: 'ditta.solo@pec.example' });
  expect(Object.keys(await rowsHolding(app, ['ditta.solo']))).toEqual(['companies']);
  await eraseOf(await app.admin(), 'solo@libero.it');
  expect(await rowsHolding(app, ['ditta.solo'])).toEqual({});
});
