import { button } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';

test.use({ siteEnv: {}, reducedMotion: 'reduce' });

test('a text is clicked, edited and published, and nothing typed is lost', async ({
  page,
  request,
  signIn,
  allowProblems,
}) => {
  test.slow();
  allowProblems(/status of 409/, /ERR_FAILED/);
  await signIn(page);
  await button(page, 'Accetta tutti').click();
  const path = '/api/admin/texts/soc';
  const draft = async () => (await page.request.get(path)).json();
  const published = async (language: string) => (await request.get(`/api/texts/${language}/soc`)).json();
  const preview = page.frameLocator('iframe');
  const box = (name: string) => page.getByRole('textbox', { name, exact: true });
  const title = box('Titolo Italiano');
  const saved = () => expect(page.getByRole('status').filter({ hasText: 'Bozza salvata' })).toBeVisible();
  const sentByPreview: string[] = [];
  page.on('request', (call) => {
    if (call.frame() !== page.mainFrame() && call.method() !== 'GET') sentByPreview.push(call.url());
  });

  await test.step('the preview follows each key and each language, and visitors see nothing yet', async () => {
    await page.goto('/admin/site/texts/soc');
    await preview.locator('h1').click();
    await expect(title).toBeFocused();
    await title.fill('Svegli con ');
    await saved();
    await page.keyboard.type('{brand}');
    await expect(preview.locator('h1')).toContainText('Svegli con Bastione');
    await expect(page.getByText('L’italiano è cambiato')).toBeVisible();
    await box('Titolo Inglese').fill('Awake');
    await expect(preview.locator('h1')).toContainText('Awake');
    await expect(page.getByText('L’italiano è cambiato')).toBeHidden();
    await saved();
    expect((await published('en')).hero.title).not.toBe('Awake');
    await expectAccessible(page);
  });

  await test.step('a failed save outlasts leaving, and a colleague’s text is not overwritten unseen', async () => {
    await page.route(`**${path}?*`, (route) => route.abort());
    await title.fill('Di guardia');
    await expect(page.getByText('Il salvataggio non riesce')).toBeVisible();
    await page.getByRole('link', { name: 'Tutte le pagine' }).click();
    await expect(page.getByText('Alcuni testi non sono salvati').first()).toBeVisible();
    await page.request.put(path, { data: { texts: { 'hero.title': 'Del collega' } } });
    await page.unroute(`**${path}?*`);
    await page.getByRole('link', { name: /SOC gestito.*Non salvato/ }).click();
    await button(page, 'Mostra').click();
    await expect(title).toHaveValue('Di guardia');
    expect((await draft()).texts['hero.title']).toBe('Del collega');
    await button(page, 'Tieni questa').click();
    await saved();
  });

  await test.step('a new question must be written before publishing', async () => {
    await preview.locator('summary').first().press('Enter');
    await button(page, 'Aggiungi una domanda').click();
    await expect(box('Domanda Italiano')).toBeFocused();
    await page.keyboard.type('Di sabato?');
    await button(page, 'Sposta su: Di sabato?').click();
    await button(page, 'Pubblica').click();
    await expect(box('Risposta Italiano')).toBeFocused();
    await page.keyboard.type('Sì.');
    await button(page, 'Pubblica').click();
    await button(page, 'Pubblica ora').click();
    await expect(page.getByText('Tutto pubblicato')).toBeVisible();
    const { hero, faq } = await published('it');
    expect(hero.title).toBe('Di guardia');
    expect(faq.items.at(-2)).toMatchObject({ question: 'Di sabato?', answer: 'Sì.' });
  });

  await test.step('the history leads back to the defaults, as a draft', async () => {
    await button(page, 'Cronologia').click();
    await page.getByText('Testi predefiniti', { exact: true }).click();
    await button(page, 'Torna ai testi predefiniti').click();
    await saved();
    await expect(preview.getByText('Di sabato?')).toHaveCount(0);
    expect((await published('it')).hero.title).toBe('Di guardia');
  });

  expect(sentByPreview).toEqual([]);
});
