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
