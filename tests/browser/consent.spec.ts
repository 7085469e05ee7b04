import { expect, expectAccessible, test } from '../support/browser';
import { holdScripts, open, whenReady } from '../support/pages';

const banner = (page) => page.getByRole('region', { name: 'Avviso sui cookie' });
const consent = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('cookie-consent')));
const storedNames = (page) =>
  page.evaluate(() => [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(document.cookie.match(/[\w-]+(?==)/g) ?? []),
  ]);

for (const [button, isAllowed] of [
  ['Accetta tutti', true],
  ['Solo necessari', false],
  ['Chiudi e rifiuta i cookie facoltativi', false],
] as const) {
  test(`"${button}" is saved for a year, and the bar does not show again`, async ({ page, context }) => {
    await open(page, '/');
    expect(await storedNames(page)).toEqual([]);
    await banner(page).getByRole('button', { name: button }).click();
    await expect(banner(page)).toBeHidden();
    expect(await consent(page)).toMatchObject({ necessary: true, analytics: isAllowed, marketing: isAllowed });

    const cookie = (await context.cookies()).find(({ name }) => name === 'cookie-consent');
    expect(cookie).toMatchObject({ path: '/', sameSite: 'Lax' });
    expect((cookie.expires - Date.now() / 1000) / 86_400).toBeCloseTo(365, 0);

    await holdScripts(page);
    await page.reload({ waitUntil: 'domcontentloaded' });
    await expect(banner(page)).toBeHidden();
  });
}

test('choices are made one by one, and withdrawing analytics clears what it stored', async ({ page }) => {
  await open(page, '/about');
  await page.getByRole('button', { name: 'Personalizza' }).click();
  const dialog = page.getByRole('dialog', { name: 'Preferenze cookie' });
  const analytics = dialog.getByRole('switch', { name: 'Statistiche' });
  await expect(dialog.getByRole('switch', { name: 'Necessari' })).toBeChecked();
  await expect(dialog.getByRole('switch', { name: 'Necessari' })).toBeDisabled();
  await expectAccessible(page);
  await analytics.check();
  await dialog.getByRole('button', { name: 'Salva le preferenze' }).click();
  await expect(dialog).toBeHidden();
  expect(await consent(page)).toMatchObject({ analytics: true, marketing: false });

  await page.evaluate(() => {
    localStorage['analytics-data'] ??= 'visitor';
    sessionStorage['analytics-session'] ??= 'session';
  });
  await page.getByRole('radio', { name: 'Chiaro' }).check();
  const reopen = page.getByRole('contentinfo').getByRole('button', { name: 'Preferenze cookie' });
  await reopen.click();
  await expect(analytics).toBeChecked();
  await expectAccessible(page);
  await analytics.uncheck();
  await dialog.getByRole('button', { name: 'Salva le preferenze' }).click();
  await expect(reopen).toBeFocused();
  expect((await storedNames(page)).filter((name) => name.startsWith('analytics'))).toEqual([]);
});

test('a corrupt, incomplete or expired consent is removed, and asked for again', async ({ page }) => {
  const accepted = '{"necessary":true,"analytics":true,"marketing":true}';
  const today = new Date().toISOString();
  await open(page, '/about');
  for (const [saved, date] of [
    ['{"analytics":tr', today],
    ['null', today],
    ['{"analytics":"yes"}', today],
    [accepted, '2020-01-01T00:00:00.000Z'],
  ]) {
    await page.evaluate((items) => Object.assign(localStorage, items), {
      'cookie-consent': saved,
      'cookie-consent-date': date,
      'analytics-data': 'visitor',
    });
    await page.reload();
    await whenReady(page);
    await expect(banner(page)).toBeVisible();
    expect(await storedNames(page)).toEqual([]);
  }
});

test('neither fixed bar ever covers the focus', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, '/');
  await page.getByRole('main').focus();
  const top = (await page.getByRole('banner').boundingBox()).height;
  const bottom = (await banner(page).boundingBox()).y;
  for (const key of [...Array(30).fill('Tab'), ...Array(15).fill('Shift+Tab')]) {
    await page.keyboard.press(key);
    const box = await page.evaluate(() => document.activeElement.getBoundingClientRect().toJSON());
    expect(box.bottom).toBeGreaterThan(top);
    expect(box.top).toBeLessThan(bottom);
  }
});
