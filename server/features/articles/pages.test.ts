import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { appForTests, startApp } from '../../../tests/support/app';
import { articleUrl, drafted, published, storedPicture } from '../../../tests/support/articles';
import { ensureBuilt } from '../../../tests/support/build';
import { addManyArticles } from '../../cli/demo/articles';

beforeAll(ensureBuilt, 120_000);
const app = appForTests();

const SOON = { timeout: 15_000, interval: 200 };

test('another process follows a page as it is published, moved, moved back and withdrawn', {
  timeout: 60_000,
}, async () => {
  const other = await startApp({ databaseUrl: app.databaseUrl });
  onTestFinished(other.stop);
  const outcome = async (slug) => {
    const { status, headers } = await other.visitor().get(`/articles/${slug}?utm_source=x`);
    return headers.location ?? status;
  };
  const admin = await app.admin();
  const article = await drafted(admin, { slug: 'primo' });
  async function publishAt(slug) {
    await admin.put(articleUrl(article, '/versions/it')).send({ slug }).expect(200);
    await admin.post(articleUrl(article, '/publish')).expect(200);
    await expect.poll(() => outcome(slug), SOON).toBe(200);
  }

  expect(await outcome('primo')).toBe(404);
  await publishAt('primo');
  await publishAt('secondo');
  expect(await outcome('primo')).toBe('/articles/secondo?utm_source=x');
  await publishAt('primo');
  expect(await outcome('secondo')).toBe('/articles/primo?utm_source=x');
  await admin.post(articleUrl(article, '/unpublish')).expect(200);
  await expect.poll(() => outcome('primo'), SOON).toBe(404);
  expect(await outcome('secondo')).toBe(404);
});

test('the process that publishes has the page at once, and a draft’s cover only then', async () => {
  const admin = await app.admin();
  const coverId = await storedPicture(app);
  const article = await drafted(admin, { coverId });
  const paths = [`/articles/${article.slug}`, `/api/pictures/${coverId}/720`];
  for (const path of paths) await app.visitor().get(path).expect(404);
  await admin.post(articleUrl(article, '/publish')).expect(200);
  for (const path of paths) await app.visitor().get(path).expect(200);
  await admin.delete(`/api/admin/pictures/${coverId}`).expect(409);
});

test('the index has as many pages as it needs, and the sitemap has both languages of each article', async () => {
  await addManyArticles(app.ctx.db, app.clock.now(), 13);
  await expect.poll(async () => (await app.visitor().get('/en/articles/page/2')).text, SOON).toContain('Article 13');
  await app.visitor().get('/en/articles/page/3').expect(404);
  const { text } = await app.visitor().get('/sitemap.xml').expect(200);
  expect(text).toMatch(/articolo-13<\/loc>.*hreflang="en" href="[^"]+\/en\/articles\/article-13"/);
});

test('a read-only token does not get a preview link', async () => {
  const admin = await app.admin();
  const article = await published(admin);
  const { previewPath } = (await admin.post(articleUrl(article, '/preview')).expect(200)).body;
  const { token } = (await admin.post('/api/admin/tokens').send({ name: 'Lettura', readOnly: true }).expect(201)).body;
  const { text } = await app.visitor().get(articleUrl(article)).set('Authorization', `Bearer ${token}`).expect(200);
  expect(text).not.toContain(previewPath);
});
