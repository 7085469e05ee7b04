import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from '../support/browser';
import { open } from '../support/pages';
import { fillSender } from '../support/visitor';

const ROW = '| Server di posta | Ogni giorno | Responsabile IT | Registro degli accessi | Trenta giorni |';
const BODY = `## Che cosa controllare\n\n<b>Resta testo</b>\n\n${ROW}\n|-|-|-|-|-|\n${ROW}`;

/** Publishes a piece as the signed-in owner, after `prepare` has had its admin path. */
async function publish(page: Page, fields: object, prepare?: (path: string) => Promise<unknown>) {
  const created = await page.request.post('/api/admin/articles', {
    data: { language: 'it', summary: 'In breve.', body: BODY, ...fields },
  });
  const path = `/api/admin/articles/${(await created.json()).id}`;
  await prepare?.(path);
  await expect(await page.request.post(`${path}/publish`, { data: {} })).toBeOK();
}

test.use({ siteEnv: {} });

test('a visitor finds an article, reads it on a phone and in English, and gets a campaign’s PDF', async ({
  page,
  signIn,
  allowProblems,
}) => {
  allowProblems(/status of 404 .*by-slug/);
  const get = async (path: string) => (await page.request.get(path)).text();
  expect(await get('/')).not.toMatch(/href="\/(articles|feed)/);
  expect(await get('/sitemap.xml')).not.toContain('/articles');
  expect(await get('/articles')).toContain('noindex');

  await signIn(page);
  await publish(page, { title: 'Solo italiano', service: 'soc' });
  await publish(page, { title: 'Due lingue' }, (path) =>
    page.request.put(`${path}/versions/en`, { data: { title: 'Two languages', summary: 'In short.', body: 'Text.' } }),
  );
  const file = { name: 'guida.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF\n') };
  await publish(page, { title: 'La guida', kind: 'campaign' }, (path) =>
    page.request.put(`${path}/versions/it/document`, { multipart: { file } }),
  );
  await expect.poll(() => get('/soc')).toMatch(/feed\.xml.*Solo italiano/s);
  expect(await get('/sitemap.xml')).toContain('/en/articles</loc>');
  expect(await get('/articles/due-lingue')).toMatch(
    /hreflang="en" href="[^"]+\/en\/articles\/two-languages".*"@type":"Article"/s,
  );
  expect(await get('/articles/solo-italiano')).not.toContain('rel="alternate" hreflang="en"');

  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, '/soc');
  await page.getByRole('link', { name: 'Solo italiano' }).click();
  const title = page.getByRole('heading', { level: 1 });
  await expect(title).toHaveText('Solo italiano');
  await expect(page.getByText('<b>Resta testo</b>')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);

  // With no translation the switch leads to the index, and Back to the Italian text.
  await page.getByRole('link', { name: 'EN, English' }).click();
  await expect(page.getByRole('link', { name: 'Two languages' })).toBeVisible();
  await page.goBack();
  await expect(title).toHaveText('Solo italiano');

  // English is now the visitor's choice, and holds wherever there is some.
  await page.goto('/articles/due-lingue', { waitUntil: 'commit' });
  await expect(page).toHaveURL('/en/articles/two-languages');
  await open(page, '/articles/la-guida');
  await fillSender(page.getByRole('form'), 'reader@example.com');
  await page.getByRole('button', { name: 'Ricevi il PDF' }).click();
  await expect(page.getByRole('heading', { name: 'Richiesta ricevuta' })).toBeFocused();
  await expect(page.locator('[data-sent] li').first()).toBeVisible();
  await expect(page.locator('[data-sent]')).not.toContainText('senza impegno');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Scarica il PDF' }).click();
  expect((await download).suggestedFilename()).toBe('guida.pdf');
});
