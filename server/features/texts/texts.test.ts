import { beforeAll, describe, expect, it, vi } from 'vitest';
import { appForTests, NOW } from '../../../tests/support/app';
import { ensureBuilt } from '../../../tests/support/build';
import { changeSettings } from '../../../tests/support/requests';

beforeAll(ensureBuilt, 120_000);
const app = appForTests();

const read = async (page, language = 'it') =>
  (await app.visitor().get(`/api/texts/${language}/${page}`).expect(200)).body;
const clause = ({ clauses }, id) => clauses.find((each) => each.id === id).body;

/** One page, as an editor works on it. */
async function open(page) {
  const editor = await app.member('editor');
  const path = `/api/admin/texts/${page}`;
  return {
    get: async (rest = '') => (await editor.get(path + rest).expect(200)).body,
    save: (edit, language = 'it') => editor.put(`${path}?language=${language}`).send(edit),
    step: (name) => editor.post(`${path}/${name}`),
  };
}

it('keeps a draft private, and once published shows it in the page as text', { timeout: 60_000 }, async () => {
  const home = await open('home');
  await home.save({ texts: { 'hero.title': '<b>Ciao</b> da {brand}' } }).expect(200);
  expect(JSON.stringify(await read('home'))).not.toContain('Ciao');
  expect((await app.visitor().get('/').expect(200)).text).not.toContain('Ciao');

  await home.step('publish').expect(200);
  await vi.waitFor(
    async () => expect((await app.visitor().get('/')).text).toContain('>&lt;b&gt;Ciao&lt;/b&gt; da Bastione</h1>'),
    { timeout: 10_000, interval: 200 },
  );
  expect((await app.visitor().get('/')).text).not.toContain('<b>Ciao');
  const { body: log } = await (await app.admin()).get('/api/admin/audit?status=site');
  expect(log).toMatchObject([{ action: 'texts.published', details: { page: 'home' } }]);
});

it('keeps a price live inside an edited text', async () => {
  const soc = await open('soc');
  await soc.save({ texts: { 'hero.lead': 'Only {endpointPrice}.' } }, 'en').expect(200);
  await soc.step('publish').expect(200);
  await changeSettings(await app.admin(), 'pricing', { endpointYearCents: 7700 });
  expect((await read('soc', 'en')).hero.lead).toBe('Only €77.');
});

it('keeps saves that arrive together, in two languages', async () => {
  const home = await open('home');
  await Promise.all([
    home.save({ texts: { 'hero.title': 'Uno' } }).expect(200),
    home.save({ texts: { 'hero.title': 'One' } }, 'en').expect(200),
    home.save({ texts: { 'hero.lead': 'Due' } }).expect(200),
  ]);
  expect((await home.get()).texts).toMatchObject({ 'hero.title': 'Uno', 'hero.lead': 'Due' });
  expect((await home.get('?language=en')).texts['hero.title']).toBe('One');
});

it('refuses a save or a publication from a stale tab', async () => {
  const home = await open('home');
  const { texts, revision } = await home.get();
  const expected = { 'hero.title': texts['hero.title'] };
  await home.save({ texts: { 'hero.title': 'Primo' }, expected }).expect(200);
  await home.save({ texts: { 'hero.title': 'Primo' }, expected }).expect(200);
  await home.save({ texts: { 'hero.title': 'Secondo' }, expected }).expect(409);
  await home.step(`publish?revision=${revision}`).expect(409);
});

it.each([
  ['home', { texts: { 'hero.lead': 'A {prezzo}' } }, /segnaposto sconosciuto \{prezzo\}.*\{endpointPrice\}/],
  ['home', { texts: { 'hero.lead': '{constructor}' } }, /segnaposto sconosciuto/],
  ['home', { texts: { 'hero.nothing': 'x' } }, /hero.nothing: non esiste/],
  ['home', { texts: { 'hero.lead': 'x'.repeat(2001) } }, /2000 caratteri/],
  ['terms', { texts: { 'clauses.law.body': '[qui](javascript:alert(1))' } }, /https:/],
  ['ai', { lists: { 'flow.inputs': ['own-1234'] } }, /minimo di voci è 3/],
  ['cookie-policy', { lists: { clauses: ['choices', 'analytics'] } }, /«necessary» non si può togliere/],
])('refuses a bad edit of %s whole, and says why (%#)', async (name, edit, message) => {
  const page = await open(name);
  const { body } = await page.save({ ...edit, texts: { 'head.title': 'Buono', ...edit.texts } }).expect(400);
  expect(body.message).toMatch(message);
  expect(await app.count('page_texts')).toBe(0);
});

it('adds, removes and reorders questions in both languages, with the Italian where the English is blank', async () => {
  const vapt = await open('vapt');
  const lists = { 'faq.items': ['own-1234', 'cost-long'] };
  await vapt.save({ lists, texts: { 'faq.items.own-1234.question': 'Il sabato?' } }).expect(200);
  expect((await vapt.step('publish').expect(400)).body.message).toContain('faq.items.own-1234.answer');
  await vapt.save({ texts: { 'faq.items.own-1234.answer': 'Sì.' } }).expect(200);
  await vapt.save({ texts: { 'faq.items.own-1234.answer': 'Yes.' } }, 'en').expect(200);
  expect((await vapt.step('publish').expect(200)).body.behind).toEqual(['faq.items.own-1234.question']);
  expect((await read('vapt', 'en')).faq.items).toMatchObject([
    { question: 'Il sabato?', answer: 'Yes.' },
    { id: 'cost-long' },
  ]);
});

it('can undo a discard and a return to the defaults from the history', async () => {
  const home = await open('home');
  const title = async (step) => (await home.step(step).expect(200)).body.texts['hero.title'];
  await home.save({ texts: { 'hero.title': 'Pubblicato' } });
  await home.step('publish');
  await home.save({ texts: { 'hero.title': 'Bozza' } });
  expect(await title('discard')).toBe('Pubblicato');
  expect(await title('reset')).toBe('Sicurezza gestita, senza angoli ciechi.');

  const [draft, published] = await home.get('/versions');
  expect([draft.kind, published.kind]).toEqual(['draft', 'published']);
  expect(await title(`versions/${published.id}/restore`)).toBe('Pubblicato');
  expect(await title(`versions/${draft.id}/restore`)).toBe('Bozza');
  expect((await read('home')).hero.title).toBe('Pubblicato');
});

it('keeps an edit whose key is gone through saves and publications, until it is dismissed', async () => {
  const home = await open('home');
  await home.save({ texts: { 'hero.title': 'Uno' } });
  await app.sql(`update page_texts set draft = jsonb_set(draft, '{it,old.title}', '"Parole nostre"')`);
  await home.save({ texts: { 'hero.title': 'Due' } });
  const { body } = await home.step('publish').expect(200);
  expect(body.orphans).toEqual([{ key: 'old.title', language: 'it', text: 'Parole nostre' }]);
  expect((await home.save({ texts: { 'old.title': null } }).expect(200)).body.orphans).toEqual([]);
});

describe('a legal page', () => {
  const FIRST_DAY = '2025-09-01T00:00:00.000Z';
  const now = new Date(NOW).toISOString();
  const version = async (page, number) =>
    (await app.visitor().get(`/api/texts/it/${page}/versions/${number}`).expect(200)).body.texts;

  it('dates itself when new words are published, and keeps the old ones for visitors', async () => {
    const terms = await open('terms');
    await terms.step('publish').expect(200);
    expect((await read('terms')).edition).toEqual({ since: FIRST_DAY, earlier: [] });

    await terms.save({ texts: { 'clauses.law.body': 'Foro di Udine.' } });
    await terms.step('publish').expect(200);
    app.clock.advance(60_000);
    await terms.step('publish').expect(200);
    expect((await read('terms')).edition).toEqual({
      since: now,
      earlier: [{ number: 1, since: FIRST_DAY, until: now }],
    });
    expect(clause(await version('terms', 1), 'law')).toContain('Foro di Milano');
    for (const path of ['it/terms/versions/2', 'it/terms/versions/x', 'de/terms', 'it/constructor']) {
      await app.visitor().get(`/api/texts/${path}`).expect(404);
    }
  });

  it('follows a new retention period, and keeps what it promised before', async () => {
    await changeSettings(await app.admin(), 'retention', { leadMonths: 18 });
    expect(clause(await read('privacy'), 'retention')).toContain('18 mesi dall’ultima attività');
    expect(clause(await version('privacy', 1), 'retention')).toContain('24 mesi dall’ultima attività');
    expect((await read('terms')).edition.earlier).toEqual([]);
  });

  it('is not published with a retention period written out', async () => {
    const privacy = await open('privacy');
    const key = 'clauses.retention.body';
    const { texts } = await privacy.get('?language=en');
    await privacy.save({ texts: { [key]: texts[key].replace('{leadRetention}', '24 months') } }, 'en').expect(200);
    expect((await privacy.step('publish').expect(400)).body.message).toContain('inglese manca {leadRetention}');
  });

  it('keeps the words that a release replaces, unless the owner had replaced them', async () => {
    const privacy = await open('privacy');
    await privacy.save({ texts: { summary: 'Nostro.' } });
    await privacy.step('publish');
    await app.runJob('texts.follow-release');
    await app.sql(`update legal_defaults set defaults = jsonb_set(defaults, '{it,summary}', '"Com’era."')`);

    await app.runJob('texts.follow-release');
    await app.runJob('texts.follow-release');
    expect((await read('terms')).edition).toMatchObject({ since: now, earlier: [{ number: 1, since: FIRST_DAY }] });
    expect((await version('terms', 1)).summary).toBe('Com’era.');
    expect((await read('privacy')).edition.earlier).toHaveLength(1);
  });
});
