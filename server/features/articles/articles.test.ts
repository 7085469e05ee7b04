import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { appForTests, NOW, startApp } from '../../../tests/support/app';
import { ARTICLE, articleUrl, drafted, published, storedPicture } from '../../../tests/support/articles';
import { fixture } from '../../../tests/support/requests';
import { pictureUses } from './picture-uses';

const app = appForTests();

const SLUG = 'perche-l-mfa-non-basta';
const TOMORROW = '2027-03-23T09:00:00.000Z';
const SOON = { timeout: 15_000 };

const read = (slug = SLUG, language = 'it') => app.visitor().get(`/api/articles/${language}/by-slug/${slug}`);
const save = (admin, article, fields, language = 'it') =>
  admin.put(articleUrl(article, `/versions/${language}`)).send(fields);
const publish = (admin, article, options = {}) => admin.post(articleUrl(article, '/publish')).send(options);
const titles = async (path) => {
  const { body } = await app.visitor().get(`/api/articles/${path}`).expect(200);
  return (body.articles ?? body).map(({ title }) => title);
};

/** All that a visitor can list, in one text. */
async function everyList(site = app) {
  const paths = ['/api/articles/it/pages/1', '/api/articles/it/newest/home', '/feed.xml', '/sitemap.xml'];
  const answers = await Promise.all(paths.map((path) => site.visitor().get(path).buffer().expect(200)));
  return answers.map(({ text }) => text);
}
const listsWith = async (text, site = app) => (await everyList(site)).filter((list) => list.includes(text)).length;

test('the admin’s search finds a draft by either title, only for those who may edit it', async () => {
  const editor = await app.member('editor');
  const found = async (member, q) => (await member.get('/api/admin/search').query({ q }).expect(200)).body;
  const article = await drafted(editor);
  await save(editor, article, { title: 'Why MFA falls short' }, 'en').expect(200);
  for (let count = 0; count < 7; count++) await drafted(editor, { kind: 'case', title: `Officina ${count}` });

  const hit = { id: article.id, kind: 'article', title: { it: ARTICLE.title, en: 'Why MFA falls short' } };
  for (const q of ['perche basta', 'FALLS', 'mfa']) expect((await found(editor, q)).articles, q).toEqual([hit]);
  expect(await found(editor, 'officina')).toMatchObject({ articles: Array(6).fill({ kind: 'case' }), hasMore: true });
  for (const role of ['sales', 'recruiter'] as const) {
    expect(await found(await app.member(role), 'officina')).toMatchObject({ articles: [], hasMore: false });
  }
});

describe('publishing', () => {
  test('a draft is nowhere, a published article is everywhere, and unpublishing takes it back', async () => {
    const admin = await app.member('editor');
    const article = await drafted(admin);
    expect(article).toMatchObject({ slug: SLUG, status: 'draft' });
    await read().expect(404);
    expect(await listsWith(SLUG)).toBe(0);

    await admin.post(articleUrl(article, '/publish')).expect(200);
    expect((await read().expect(200)).body).toMatchObject({
      title: ARTICLE.title,
      body: [{ type: 'heading', id: 'il-problema' }, { type: 'paragraph' }],
    });
    await expect.poll(() => listsWith(SLUG), SOON).toBe(4);

    await admin.post(articleUrl(article, '/unpublish')).expect(200);
    await read().expect(404);
    await expect.poll(() => listsWith(SLUG), SOON).toBe(0);

    app.clock.advance(3_600_000);
    expect((await publish(admin, article)).body.versions.it.publishedAt).toBe(new Date(NOW).toISOString());
  });

  test('the audit log tells what was done to which title', async () => {
    const admin = await app.admin();
    const article = await published(admin);
    for (const act of [
      () => publish(admin, article),
      () => admin.post(articleUrl(article, '/unpublish')),
      () => admin.delete(articleUrl(article)),
    ]) {
      app.clock.advance(1000);
      await act();
    }
    const { body } = await admin.get('/api/admin/audit?status=site').expect(200);
    expect(body.map(({ action, details }) => [action, details.name])).toEqual(
      ['deleted', 'unpublished', 'published'].map((what) => [`article.${what}`, ARTICLE.title]),
    );
  });

  test('later edits stay private until they are published, and can be discarded', async () => {
    const admin = await app.admin();
    const article = await published(admin);
    await admin.patch(articleUrl(article)).send({ service: 'soc' }).expect(200);
    const edited = await save(admin, article, { title: 'Segreto' }).expect(200);
    expect(edited.body.versions.it).toMatchObject({ hasChanges: true, slug: SLUG });
    expect((await read()).body).toMatchObject({ title: ARTICLE.title, service: null });

    const restored = await admin.post(articleUrl(article, '/versions/it/discard')).expect(200);
    expect(restored.body.versions.it).toMatchObject({ hasChanges: false, title: ARTICLE.title });

    await save(admin, article, { title: 'Nuovo' }).expect(200);
    await publish(admin, article).expect(200);
    expect((await read()).body.title).toBe('Nuovo');
  });

  test('a scheduled article appears on its date in a process that never heard of it', async () => {
    const other = await startApp({ databaseUrl: app.databaseUrl });
    onTestFinished(other.stop);
    const article = await published(await app.admin(), {}, { at: TOMORROW });
    expect(article.status).toBe('scheduled');
    await read().expect(404);
    expect(await listsWith(SLUG, other)).toBe(0);

    other.clock.set(TOMORROW);
    await expect.poll(() => listsWith(SLUG, other), SOON).toBe(4);
  });

  test('a future date is refused for what is public, and forgotten when the schedule is cancelled', async () => {
    const admin = await app.admin();
    await publish(admin, await published(admin), { at: TOMORROW }).expect(409);
    const later = await published(admin, {}, { at: '2027-03-22T10:00:00Z' });
    await admin.post(articleUrl(later, '/unpublish')).expect(200);
    app.clock.set('2027-03-22T11:00:00Z');
    expect((await publish(admin, later)).body.versions.it.publishedAt).toBe('2027-03-22T11:00:00.000Z');
  });

  test('an incomplete language stops both, and says what it lacks', async () => {
    const admin = await app.admin();
    const article = await drafted(admin);
    await save(admin, article, { title: 'Why' }, 'en').expect(200);
    expect((await publish(admin, article).expect(400)).body.message).toBe('Alla versione inglese manca il testo.');
    await read().expect(404);
    await publish(admin, article, { languages: ['it'] }).expect(200);
    expect((await read()).body.otherSlug).toBeNull();
    await read('why', 'en').expect(404);
  });

  test('the index has pages, a service has its newest, and neither has campaign pages', async () => {
    const admin = await app.admin();
    for (let count = 1; count <= 13; count++) {
      app.clock.advance(1000);
      await published(admin, { title: `N ${count}`, service: count < 3 ? 'ai' : null });
    }
    await published(admin, { kind: 'campaign', service: 'ai' });
    expect(await titles('it/pages/2')).toEqual(['N 1']);
    expect(await titles('it/newest/home')).toEqual(['N 13', 'N 12', 'N 11']);
    expect(await titles('it/newest/ai')).toEqual(['N 2', 'N 1']);
    expect(await titles('en/pages/1')).toEqual([]);
    for (const path of ['it/pages/3', 'it/pages/0', 'it/pages/01', 'de/pages/1', 'it/newest/about']) {
      await app.visitor().get(`/api/articles/${path}`).expect(404);
    }
  });

  test('the feed keeps an editor’s words as text', async () => {
    await published(await app.admin(), { language: 'en', title: '<b>A & B</b> ]]>\uffff' });
    const feed = () =>
      app
        .visitor()
        .get('/en/feed.xml')
        .buffer()
        .expect('Content-Type', /atom\+xml/);
    await expect.poll(async () => (await feed()).text, SOON).toContain('[&#60;b&#62;A &#38; B&#60;/b&#62; ]]&#62;]]>');
    const { text, headers } = await feed();
    expect(text).toContain(`${app.url}/en/articles/b-a-b-b`);
    await app.visitor().get('/en/feed.xml').set('If-None-Match', headers.etag).expect(304);
  });
});

describe('saving', () => {
  test('two languages keep both edits, a stale tab is refused, and a repeated save is not', async () => {
    const admin = await app.admin();
    const article = await drafted(admin);
    const edit = { body: 'Uno', expected: { revision: 1 } };
    await Promise.all([
      save(admin, article, edit).expect(200),
      save(admin, article, { body: 'One', expected: { revision: 0 } }, 'en').expect(200),
    ]);
    await save(admin, article, edit).expect(200);
    await save(admin, article, { ...edit, body: 'Due' }).expect(409);
    await publish(admin, article, { expected: { it: 1 } }).expect(409);
    const { versions } = (await admin.get(articleUrl(article))).body;
    expect(versions).toMatchObject({ it: { body: 'Uno', revision: 2 }, en: { body: 'One' } });
  });

  test('a cover or an author that is gone is named', async () => {
    const admin = await app.admin();
    const article = await drafted(admin);
    for (const field of ['coverId', 'authorId']) {
      const { body } = await admin
        .patch(articleUrl(article))
        .send({ [field]: randomUUID() })
        .expect(400);
      expect(Object.keys(body.fields)).toEqual([field]);
    }
  });

  test('a language can be deleted, but not the last', async () => {
    const admin = await app.admin();
    const article = await published(admin);
    await admin.delete(articleUrl(article, '/versions/it')).expect(409);
    await save(admin, article, { title: 'Why' }, 'en').expect(200);
    expect((await admin.delete(articleUrl(article, '/versions/it')).expect(200)).body.slug).toBe('why');
    await read().expect(404);
  });

  test('the list filters by words, status and kind', async () => {
    const admin = await app.admin();
    await drafted(admin, { title: 'Città' });
    await published(admin, { title: 'Caso', kind: 'case' });
    await published(admin, { title: 'Domani' }, { at: TOMORROW });
    const found = async (query) =>
      (await admin.get(`/api/admin/articles?${query}`).expect(200)).body.map(({ versions }) => versions.it.title);
    expect(await found('q=citta')).toEqual(['Città']);
    expect(await found('status=draft')).toEqual(['Città']);
    expect(await found('status=scheduled')).toEqual(['Domani']);
    expect(await found('status=published&kind=case')).toEqual(['Caso']);
  });
});

describe('addresses', () => {
  test('they follow the title of a draft, and never collide', async () => {
    const admin = await app.admin();
    const twins = await Promise.all([1, 2, 3].map(() => drafted(admin)));
    expect(twins.map(({ slug }) => slug).sort()).toEqual([SLUG, `${SLUG}-2`, `${SLUG}-3`]);
    const article = await drafted(admin, { title: '🛡️' });
    expect(article.slug).toBe(article.id.slice(0, 8));
    expect((await save(admin, article, { title: 'Scudo' })).body.slug).toBe('scudo');
    await save(admin, article, { slug: SLUG }).expect(409);
  });

  test('a published one changes only by hand, and every earlier one leads to the latest', async () => {
    const admin = await app.admin();
    const article = await published(admin);
    expect((await save(admin, article, { title: 'Altro', slug: '' })).body.slug).toBe(SLUG);
    for (const slug of ['secondo', 'terzo']) {
      await save(admin, article, { slug }).expect(200);
      await read(slug).expect(404);
      await publish(admin, article).expect(200);
    }
    for (const slug of [SLUG, 'secondo']) expect((await read(slug)).body.slug).toBe('terzo');

    expect((await drafted(admin)).slug).toBe(`${SLUG}-2`);
    const heir = await published(admin, { slug: 'secondo' });
    expect((await read('secondo')).body.id).toBe(heir.id);
  });
});

describe('what goes with an article', () => {
  test('a preview link shows the draft with passes for its pictures, until it is revoked', async () => {
    const admin = await app.admin();
    const article = await drafted(admin, { coverId: await storedPicture(app) });
    const share = async () => (await admin.post(articleUrl(article, '/preview')).expect(200)).body.previewPath;
    const path = await share();
    expect(await share()).toBe(path);
    const preview = () => app.visitor().get(`${path.replace('/preview', '/api/article-previews')}/en`);
    const { body } = await preview()
      .expect(200)
      .expect('Cache-Control', /no-store/);
    expect(body).toMatchObject({ title: ARTICLE.title, language: 'it', cover: { pass: expect.any(String) } });
    await admin.delete(articleUrl(article, '/preview')).expect(200);
    await preview().expect(404);
    expect(app.logs.join()).not.toContain(path.split('/').at(-1));
  });

  test('a picture is in use from the draft on, and public only while visitors see it', async () => {
    const admin = await app.admin();
    const [coverId, inside] = [await storedPicture(app), await storedPicture(app)];
    const uses = async (at = NOW) => {
      const all = await pictureUses(app.ctx.db, [coverId, inside], new Date(at));
      return [coverId, inside].map((id) => all.find(({ pictureId }) => pictureId === id)?.isPublic);
    };
    const article = await drafted(admin, { coverId, body: `![](/api/pictures/${inside}/720)` });
    expect(await uses()).toEqual([false, false]);
    await publish(admin, article, { at: TOMORROW }).expect(200);
    await save(admin, article, { body: 'Senza' }).expect(200);
    expect(await uses()).toEqual([false, false]);
    expect(await uses(TOMORROW)).toEqual([true, true]);
    await admin.post(articleUrl(article, '/unpublish')).expect(200);
    expect(await uses(TOMORROW)).toEqual([false, undefined]);
  });

  test('a replaced PDF is kept for as long as the published page offers it', async () => {
    const admin = await app.admin();
    const article = await drafted(admin, { kind: 'campaign' });
    const url = articleUrl(article, '/versions/it/document');
    await admin.put(url).attach('file', Buffer.from('<html>'), 'guida.pdf').expect(415);
    await admin.put(url).attach('file', fixture('cv.pdf'), 'guida.pdf').expect(200);
    await publish(admin, article).expect(200);
    await admin.put(url).attach('file', fixture('cv.pdf'), 'nuova').expect(200);
    await admin.get(url).expect('Content-Disposition', /nuova\.pdf/);
    expect((await read()).body.document.name).toBe('guida.pdf');
    await publish(admin, article).expect(200);
    expect(await app.sql('select name from article_documents')).toEqual([{ name: 'nuova.pdf' }]);
    await admin.delete(articleUrl(article)).expect(204);
    expect(await app.count('article_documents')).toBe(0);
  });
});
