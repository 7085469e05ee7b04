import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';

test.use({ siteEnv: {}, reducedMotion: 'reduce' });

const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

async function paste(page: Page, name: string) {
  const html = readFileSync(new URL(`../fixtures/pastes/${name}.txt`, import.meta.url), 'utf8');
  await field(page, 'Testo').evaluate((editor, html) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/html', html);
    // Word also offers a picture of the text.
    clipboardData.items.add(new File(['text'], 'image.png', { type: 'image/png' }));
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, html);
}

const FROM_WORD = `## Copie di sicurezza

Tre **copie** su due *supporti*, dice [la guida](https://example.it/guida).

- Disco
  - Cifrato
- Nastro

1. Copia
2. Prova

| Piano | |
| - | - |
| Server | Ogni notte alle due |
| | Ogni mese |`;

const FROM_DOCS = `## Password

Una **lunga**, *unica*, non ~~furba~~: [leggi](https://example.it/password?a=1) \\<b> qui

- Gestore
  - Condiviso
- Passkey

| Chi | Quando |
| - | - |
| Tutti | Oggi |

![Un rettangolo](/api/pictures/ID/320)`;

test('an article is pasted, survives a failed save and another tab, and is published', async ({
  page,
  signIn,
  allowProblems,
}) => {
  allowProblems(/status of (409|503)/);
  await signIn(page);
  await page.goto('/admin/site/articles');
  await button(page, 'Scrivi').click();
  await page.getByRole('button', { name: /^Articolo/ }).click();
  await field(page, 'Titolo').fill('Tre copie');
  const path = `/api/admin/articles/${page.url().split('/').pop()}`;
  const stored = async (language: string) => (await (await page.request.get(path)).json()).versions[language];
  const saveElsewhere = (data: object) =>
    page.evaluate(
      ([address, body]) => fetch(address, { method: 'PUT', headers: { 'Content-Type': 'application/json' }, body }),
      [`${path}/versions/it`, JSON.stringify(data)],
    );

  await paste(page, 'word');
  await expect(page.getByRole('alert')).toContainText('Un’immagine non è arrivata');
  await expect.poll(async () => (await stored('it')).body).toBe(FROM_WORD);
  await page.getByRole('tab', { name: 'Inglese' }).click();
  await paste(page, 'google-docs');
  await expect.poll(async () => (await stored('en'))?.body.replace(/[\da-f-]{36}/, 'ID')).toBe(FROM_DOCS);
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Italiano' }).click();
  await page.route('**/versions/it', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await field(page, 'Sommario').fill('Scritto senza rete');
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Le ultime modifiche non sono salvate')).toBeVisible();
  await saveElsewhere({ title: 'Tre copie, due supporti' });
  await page.keyboard.press('Control+s');
  await expect(field(page, 'Titolo')).toHaveValue('Tre copie, due supporti');
  await expect.poll(async () => (await stored('it')).summary).toBe('Scritto senza rete');

  await saveElsewhere({ summary: 'Di un collega' });
  await field(page, 'Sommario').fill('Il mio');
  await page.keyboard.press('Control+s');
  await expect(page.getByText('Sommario (Italiano): Di un collega')).toBeVisible();
  await button(page, 'Tieni questa').click();

  // The page shows so small a cover whole, and so does the editor.
  await button(page, 'Aggiungi una copertina').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Manca la descrizione/ })
    .click();
  await page.getByLabel('Descrizione in italiano').fill('Un rettangolo');
  await button(page, 'Usa questa immagine').click();
  await expect(page.getByRole('group', { name: 'Copertina' }).locator('img')).toHaveCSS('object-fit', 'contain');

  await button(page, 'Pubblica').click();
  await button(page.getByRole('dialog'), 'Pubblica').click();
  await expect(page.getByRole('link', { name: 'Vedi sul sito' })).toBeVisible();
  const published = await page.request.get('/api/articles/it/by-slug/tre-copie-due-supporti');
  expect(await published.json()).toMatchObject({ summary: 'Il mio', otherSlug: null });

  await field(page, 'Titolo').fill('Scritto uscendo');
  await page.goBack();
  await expect.poll(() => stored('it')).toMatchObject({ title: 'Scritto uscendo', slug: 'tre-copie-due-supporti' });

  await page.getByRole('combobox', { name: 'Trova persone e articoli' }).fill('uscendo');
  await page.getByRole('option', { name: /Scritto uscendo/ }).click();
  await expect(field(page, 'Sommario')).toHaveValue('Il mio');
});

test('on a phone, a piece is withdrawn in both languages, deleted, and brought back', async ({
  page,
  signIn,
  allowProblems,
}) => {
  allowProblems(/status of 404/);
  await signIn(page);
  await button(page, 'Accetta tutti').click();
  const send = (method: string, path: string, data: object) =>
    page.evaluate(
      async ([method, path, body]) =>
        (await fetch(`/api/admin${path}`, { method, headers: { 'Content-Type': 'application/json' }, body })).json(),
      [method, path, JSON.stringify(data)],
    );
  const author = await send('POST', '/profiles', { name: 'Ada Prova', role: { it: 'Analista' } });
  const details = { kind: 'campaign', service: 'vapt', authorId: expect.any(String) };
  const words = { title: 'Zeta', body: '## Zeta' };
  const { id } = await send('POST', '/articles', { ...details, ...words, language: 'it', authorId: author.id });
  await send('PUT', `/articles/${id}/versions/en`, words);
  await page.setViewportSize({ width: 360, height: 760 });
  await page.goto(`/admin/site/articles/${id}`);
  const dialog = page.getByRole('dialog');
  await page.locator('input[accept*=pdf]').first().setInputFiles('tests/fixtures/cv.pdf');
  await expect(button(page, 'cv.pdf')).toBeVisible();
  await send('POST', `/articles/${id}/publish`, {});
  await send('PATCH', `/articles/${id}`, { service: 'soc' });

  await page.goto(`/admin/site/articles/${id}`);
  const tabs = page.getByRole('tablist');
  await expect(tabs.getByText('Online, modificato')).toHaveCount(2);
  expect(await tabs.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  await button(page, 'Ritira').click();
  await expect(dialog).toContainText('link al PDF');
  await dialog.getByRole('checkbox', { name: 'Ritira anche la versione inglese' }).check();
  await button(dialog, 'Ritira').click();
  await expect(tabs.getByText('Bozza')).toHaveCount(2);
  expect((await page.request.get('/api/articles/en/by-slug/zeta')).status()).toBe(404);

  await button(page, 'Dettagli').click();
  await button(page, 'Elimina tutto').click();
  await button(page, 'Elimina').click();
  await expect(button(page, 'Scrivi')).toBeVisible();
  await page.goBack();
  await button(page, 'Salva come nuova bozza').click();
  await expect(page).not.toHaveURL(new RegExp(id));
  const copy = await page.request.get(`/api/admin/articles/${page.url().split('/').pop()}`);
  expect(await copy.json()).toMatchObject({ ...details, service: 'soc', versions: { it: words, en: words } });
});
