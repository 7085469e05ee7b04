import sharp from 'sharp';
import { expect, test } from '../support/browser';
import { open } from '../support/pages';

test.use({ siteEnv: {} });

const BRAND = 'Sicurezza Informatica Lombardo-Veneta 24';

test('the longest brand is whole, and inside the bar, at every width', async ({ page, signIn }) => {
  await signIn(page);
  const { company } = await (await page.request.get('/api/admin/settings')).json();
  await page.request.put('/api/admin/settings/company', { data: { ...company, brand: BRAND } });
  await expect.poll(async () => (await page.request.get('/about')).text()).toContain(BRAND);
  await open(page, '/about');
  const name = page.getByRole('banner').getByText(BRAND);
  for (const width of [320, 360, 1024, 1440]) {
    await page.setViewportSize({ width, height: 740 });
    const fit = await name.evaluate((element) => ({
      isCut: element.scrollWidth > element.clientWidth,
      isInBar: element.getBoundingClientRect().top > 0,
      pageWidth: document.documentElement.scrollWidth,
    }));
    expect(fit).toEqual({ isCut: false, isInBar: true, pageWidth: width });
  }
});

test('a wide logo and the brand beside it keep their size in the fullest menu', async ({ page, signIn }) => {
  await signIn(page);
  const { company } = await (await page.request.get('/api/admin/settings')).json();
  await page.request.put('/api/admin/settings/company', { data: { ...company, brand: 'Cybervedetta' } });
  const buffer = await sharp({ create: { width: 1500, height: 300, channels: 3, background: '#c03' } })
    .png()
    .toBuffer();
  await page.request.put('/api/admin/logo', {
    multipart: { logo: { name: 'logo.png', mimeType: 'image/png', buffer } },
  });
  const draft = await page.request.post('/api/admin/articles', { data: { language: 'it', title: 'Uno', body: 'Due' } });
  await page.request.post(`/api/admin/articles/${(await draft.json()).id}/publish`);
  await expect.poll(async () => (await page.request.get('/about')).text()).toMatch(/small\.webp.*href="\/articles"/s);
  await open(page, '/about');
  const bar = page.getByRole('banner');
  for (const width of [1024, 1280, 1440]) {
    await page.setViewportSize({ width, height: 740 });
    expect(await bar.locator('img').boundingBox()).toMatchObject({ width: 160 });
    expect((await bar.getByText('Cybervedetta').boundingBox())?.height).toBeLessThan(30);
  }
});
