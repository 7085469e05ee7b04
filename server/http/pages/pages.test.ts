import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { appForTests, startApp } from '../../../tests/support/app';
import { ensureBuilt } from '../../../tests/support/build';
import { changeSettings, POSITION } from '../../../tests/support/requests';

beforeAll(ensureBuilt, 120_000);
const app = appForTests();

const get = (path) => app.visitor().get(path);
const soon = (check) => vi.waitFor(check, { timeout: 10_000, interval: 200 });
const first = (html, pattern) => pattern.exec(html)?.[1];

test('every address in the sitemap is a full page with a head of its own', { timeout: 60_000 }, async () => {
  const { text: sitemap } = await get('/sitemap.xml').expect('Content-Type', /xml/);
  const addresses = [...sitemap.matchAll(/<loc>(.+?)<\/loc>/g)].map(([, address]) => address);
  expect(addresses).toEqual(expect.arrayContaining([`${app.url}/`, `${app.url}/en`, `${app.url}/en/terms`]));

  const heads = await Promise.all(
    addresses.map(async (address) => {
      const path = address.slice(app.url.length);
      const { text } = await get(path).set('Host', 'elsewhere.example').expect(200);
      const language = /^\/en(\/|$)/.test(path) ? 'en' : 'it';
      expect(text).toContain(`<html lang="${language}"`);
      expect(text).toContain(`<link rel="canonical" href="${address}">`);
      expect(text).toContain(`<link rel="alternate" hreflang="${language}" href="${address}">`);
      expect(text).toContain(`<meta property="og:image" content="${app.url}/share.jpg?page=${path}&`);
      expect(text.match(/<h1/g), path).toHaveLength(1);
      expect(text, path).not.toContain('noindex');
      return [language + first(text, /<title>(.+?)</), first(text, /name="description" content="(.+?)"/)];
    }),
  );
  expect(new Set(heads.flat().filter(Boolean)).size).toBe(addresses.length * 2);
});

test('the only inline script is the one that the policy names', async () => {
  const { text, headers } = await get('/');
  const inline = [...text.matchAll(/<script(?![^>]*json)[^>]*>(.*?)<\/script>/gs)].map(([, code]) => code);
  const hashes = inline.map((code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`);
  expect(first(headers['content-security-policy'], /script-src (.+?);/)).toBe(`'self' ${hashes.join(' ')}`);
});

test('a page carries its styles, and preloads its font', async () => {
  const { text } = await get('/');
  expect(first(text, /<style>(.+?)<\/style>/s)).toContain('@font-face');
  await get(first(text, /rel="preload" href="(.+?)"/))
    .expect(200)
    .expect('Content-Type', 'font/woff2');
});

test('only an https site sends HSTS', async () => {
  expect((await get('/robots.txt')).headers).not.toHaveProperty('strict-transport-security');
  const secure = await startApp({ env: { PUBLIC_URL: 'https://www.example.com', ADMIN_EMAIL: 'owner@example.com' } });
  const { headers } = await secure.visitor().get('/api/health');
  await secure.stop();
  expect(headers['strict-transport-security']).toBe('max-age=31536000');
});

test('a change of settings reaches the page, and stays text there', async () => {
  const before = await get('/');
  const brand = '</script><b>"R&D" $&';
  await changeSettings(await app.admin(), 'company', { brand, vatNumber: '12345678903' });
  const { text } = await soon(() => get('/').set('If-None-Match', before.headers.etag).expect(200));
  expect(text).not.toContain('<b>');
  expect(text).toContain('P.IVA 12345678903');
  expect(JSON.parse(first(text, /ld\+json">(.+?)<\/script>/))).toMatchObject({
    '@type': 'Organization',
    name: brand,
    vatID: 'IT12345678903',
  });
});

test('a position is in the sitemap and the job feed while it is open, and answers 410 once closed', {
  timeout: 30_000,
}, async () => {
  const admin = await app.admin();
  const {
    body: { id, slug },
  } = await admin.post('/api/admin/job-positions').send(POSITION).expect(201);
  const { text } = await get(`/careers/${slug}`).expect(200);
  expect(text).not.toContain('searchText');
  await soon(async () => expect((await get('/sitemap.xml')).text).toContain(`/en/careers/${slug}<`));
  const feed = await get('/jobs.xml').expect('Content-Type', /xml/);
  expect(feed.text).toContain(`<url><![CDATA[${app.url}/careers/${slug}]]></url>`);
  await get('/jobs.xml').set('If-None-Match', feed.headers.etag).expect(304);

  await admin.patch(`/api/admin/job-positions/${id}/toggle`).send({ isActive: false }).expect(200);
  expect((await soon(() => get(`/careers/${slug}`).expect(410))).text).toContain('noindex');
  expect((await get('/sitemap.xml')).text).not.toContain(slug);
  expect((await get('/jobs.xml')).text).not.toContain('<job>');
});

describe('addresses', () => {
  test.each([
    '/nowhere',
    '/en/soc/more',
    '/careers/never-was',
    '/careers/%00',
    '/%E0%A4%A',
    '//example.com/',
    '/.vite/manifest.json',
    '/404',
  ])('%s is not found', async (path) => {
    const { text } = await get(path).expect(404);
    expect(text).toContain('404 Page Not Found');
    expect(text).toContain('noindex');
  });

  test.each([
    ['/about/', '/about'],
    ['/EN/About?from=Mail', '/en/about?from=Mail'],
    ['/en/', '/en'],
  ])('%s leads to %s', async (path, tidy) => {
    expect((await get(path).expect(301)).headers.location).toBe(tidy);
  });

  test.each(['/admin', '/en/admin/settings', '/login'])('%s is an empty shell that is not indexed', async (path) => {
    const { text } = await get(path).expect(200).expect('X-Robots-Tag', 'noindex');
    expect(text).toContain('<div id="root"></div>');
  });
});

describe('delivery', () => {
  test('a page is sent in the best encoding accepted, and not again while unchanged', async () => {
    const { headers, text } = await get('/terms').set('Accept-Encoding', 'gzip, br').expect('Content-Encoding', 'br');
    expect((await get('/terms').set('Accept-Encoding', 'gzip, br;q=0').expect('Content-Encoding', 'gzip')).text).toBe(
      text,
    );
    expect((await get('/terms').set('Accept-Encoding', '')).headers).not.toHaveProperty('content-encoding');
    await get('/terms').set('If-None-Match', headers.etag).expect(304);
  });

  test('scripts are compressed and immutable, and a missing one is a plain 404', async () => {
    const entry = first((await get('/terms')).text, /data-modules="(\S+)/);
    const { headers } = await get(entry).set('Accept-Encoding', 'br').expect(200);
    expect(headers).toMatchObject({
      'content-encoding': 'br',
      'content-type': 'text/javascript; charset=UTF-8',
      'cache-control': 'public, max-age=31536000, immutable',
      'x-content-type-options': 'nosniff',
    });
    await get('/assets/old-release.js').expect(404, 'Not Found');
  });

  test('a file is sent whole whatever range is asked for, and a failed precondition is an uncached 412', async () => {
    const entry = first((await get('/terms')).text, /data-modules="(\S+)/);
    for (const path of ['/favicon.svg', entry]) {
      await get(path).set('Range', 'bytes=99999999-').expect(200);
      await get(path).set('If-Match', '"other"').expect(412).expect('Cache-Control', 'no-store');
      await get(path).set('If-Unmodified-Since', 'Mon, 01 Jan 1990 00:00:00 GMT').expect(412);
    }
  });

  test.each(['/favicon.ico', '/favicon.svg', '/apple-touch-icon.png', '/share-it.png', '/share-en.png'])(
    '%s is an image',
    async (path) => {
      expect((await get(path).redirects(1).expect(200)).type).toMatch(/^image\//);
    },
  );
});

test('robots.txt points to the sitemap, and security.txt expires within a year', async () => {
  expect((await get('/robots.txt')).text).toContain(`Sitemap: ${app.url}/sitemap.xml`);
  const { text } = await get('/.well-known/security.txt').expect('Content-Type', 'text/plain; charset=utf-8');
  expect(text).toContain('Contact: mailto:security@example.com\nExpires: 2027-09-18T00:00:00Z\n');
});
