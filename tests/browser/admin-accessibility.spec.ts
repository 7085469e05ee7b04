import type { Page } from '@playwright/test';
import { button, closeDialog, openDrawer, openTab, visitorOf } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';
import { POSITION } from '../support/requests';

test.use({ siteEnv: {}, reducedMotion: 'reduce' });

const UNBROKEN = 'Lunghissima'.repeat(9);

/** Dark on a desk, then light on the narrowest phone, where nothing may stick out. */
async function inspect(page: Page): Promise<void> {
  for (const [theme, width] of [
    ['dark', 1280],
    ['light', 320],
  ] as const) {
    await page.setViewportSize({ width, height: 720 });
    await page.locator('html').evaluate((root, name) => root.setAttribute('class', name), theme);
    await expectAccessible(page);
  }
  const overflowing = await page
    .locator('html, [role=dialog], [role=dialog] > div')
    .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className));
  expect(overflowing, `overflow in ${page.url()}`).toEqual([]);
}

test('every tab, drawer and dialog passes axe in both themes and fits 320 px', async ({ page, request, signIn }) => {
  test.slow();
  const visitor = visitorOf(request);
  const long = { lastName: UNBROKEN, company: UNBROKEN, phone: '+39 02 1234567' };
  await visitor.contact('Anna', { ...long, message: UNBROKEN });
  await visitor.quote('Anna', long);
  await visitor.booking('Anna', 0, long);
  await visitor.application('Anna', `${UNBROKEN}.pdf`, { lastName: UNBROKEN });
  await signIn(page);
  await page.request.post('/api/admin/job-positions', { data: { ...POSITION, title: `Anna ${UNBROKEN}` } });
  // Four recent requests, three of which are in "Da fare" too.
  await expect(page.getByRole('link', { name: 'Anna' })).toHaveCount(7);
  await inspect(page);

  for (const [tab, dialogs] of Object.entries({
    Contatti: [],
    Candidature: [],
    Posizioni: ['Modifica', 'Elimina'],
    'Preventivi SOC': [],
    Appuntamenti: ['Nuovo orario'],
  })) {
    await openTab(page, tab);
    await expect(page.getByRole('link', { name: 'Anna' })).toBeVisible();
    await inspect(page);
    const drawer = await openDrawer(page, 'Anna');
    await inspect(page);
    for (const name of dialogs) {
      await button(drawer, name).click();
      await expect(drawer).toBeHidden();
      await inspect(page);
      await button(page.getByRole('dialog'), 'Chiudi').click();
      await expect(button(drawer, name)).toBeFocused();
    }
    await closeDialog(drawer);
  }
});

test('the open tab has its panel while the screen is still loading', async ({ page, signIn }) => {
  await signIn(page);
  await page.route('**/assets/contacts-*.js', () => {});
  await page.goto('/admin/contacts', { waitUntil: 'domcontentloaded' });
  await expect(page.getByRole('tabpanel', { name: 'Contatti' })).toHaveText(/^Caricamento/);
  await expectAccessible(page);
});
