import { expect, expectAccessible, test } from '../support/browser';
import { open } from '../support/pages';

test.use({ siteEnv: {} });

test('a visitor reads an earlier version of the terms, and returns to the one in force', async ({ page, site }) => {
  await site.signIn(page);
  const body = 'Court of Udine. See <b>our</b> [privacy policy](/en/privacy).';
  await page.request.put('/api/admin/texts/terms?language=en', { data: { texts: { 'clauses.law.body': body } } });
  await page.request.post('/api/admin/texts/terms/publish');

  const law = page.locator('#law');
  await expect.poll(async () => (await page.request.get('/en/terms')).text()).toContain('Udine');
  await open(page, '/en/terms');
  await expect(law).toContainText('See <b>our</b> privacy policy.');
  await expect(law.getByRole('link')).toHaveAttribute('href', '/en/privacy');

  await page.getByRole('link', { name: 'Version 1' }).click();
  await expect(law).toContainText('Court of Milan');
  await page.reload();
  await expect(page.getByText('In force: 1 September 2025 –')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Read the version in force' }).click();
  await expect(law).toContainText('Court of Udine');
});
