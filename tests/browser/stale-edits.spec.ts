import { button, closeDialog, visitorOf } from '../support/admin';
import { expect, test } from '../support/browser';
import { POSITION } from '../support/requests';

test.use({ siteEnv: {}, reducedMotion: 'reduce' });

test('an edit on a stale page asks which version to keep', async ({ page, request, signIn, allowProblems }) => {
  allowProblems(/status of 409/);
  const id = await visitorOf(request).contact('Anna');
  await signIn(page);
  const elsewhere = page.request;
  const read = async (path: string) => (await elsewhere.get(path)).json();
  const question = page.getByText('Quale versione tieni?');

  await test.step('notes', async () => {
    const path = `/api/admin/contacts/${id}`;
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`/admin/contacts?id=${id}`);
    const notes = page.getByLabel('Note interne');
    await notes.fill('Prima');
    await expect(page.getByText('Note salvate')).toBeVisible();
    await elsewhere.patch(`${path}/status`, { data: { notes: 'Dal telefono' } });
    await notes.fill('Dalla scrivania');
    await expect(page.getByRole('alert').filter({ has: question })).toContainText('Dal telefono');
    await expect(button(page, 'Tieni questa')).toBeInViewport();
    expect((await read(path)).notes).toBe('Dal telefono');
    await button(page, 'Tieni questa').click();
    await expect(page.getByText('Note salvate')).toBeVisible();
    expect((await read(path)).notes).toBe('Dalla scrivania');
  });

  await test.step('settings', async () => {
    await page.goto('/admin/settings');
    await page.getByLabel('Marchio', { exact: true }).fill('Rocca');
    const { company } = await read('/api/admin/settings');
    await elsewhere.put('/api/admin/settings/company', { data: { ...company, brand: 'Torre' } });
    await button(page, 'Salva').click();
    await button(page, 'Carica l’altra').click();
    await expect(page.getByLabel('Marchio', { exact: true })).toHaveValue('Torre');
    await page.getByLabel('Marchio', { exact: true }).fill('Torre Alta');
    await button(page, 'Salva').click();
    await expect(page.getByRole('banner')).toContainText('Torre Alta');
  });

  await test.step('a position', async () => {
    const position = await (await elsewhere.post('/api/admin/job-positions', { data: POSITION })).json();
    const path = `/api/admin/job-positions/${position.id}`;
    await page.goto(`/admin/positions?id=${position.id}`);
    await button(page, 'Modifica').click();
    await page.getByLabel('Location').fill('Torino');
    await elsewhere.put(path, { data: { ...POSITION, location: 'Roma' } });
    await page.getByRole('button', { name: /^Salva/ }).click();
    await button(page, 'Tieni questa').click();
    await expect.poll(async () => (await read(path)).location).toBe('Torino');
  });

  await test.step('an acceptance that arrives while the owner is asked about withdrawing', async () => {
    const post = async (path: string, data: object) => (await elsewhere.post(path, { data })).json();
    const draft = await post('/api/admin/offers', { socQuoteId: await visitorOf(request).quote('Bea') });
    const { link } = await post(`/api/admin/offers/${draft.id}/send`, {});
    await page.goto(`/admin/offers/${draft.id}`);
    await button(page, 'Ritirata').click();
    await post(`/api/offers/${link.split('/').pop()}/answer`, { answer: 'accepted' });
    await button(page, 'Ritira l’offerta').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(button(page, 'Vinta')).toHaveAttribute('aria-pressed', 'true');
  });

  await test.step('an abandoned edit of a note is only offered back', async () => {
    const { personId } = await read(`/api/admin/contacts/${id}`);
    await elsewhere.post(`/api/admin/people/${personId}/notes`, { data: { text: 'Richiamare' } });
    await page.goto(`/admin/people/${personId}`);
    const dialog = page.getByRole('dialog');
    await button(page, 'Modifica').click();
    await dialog.getByRole('textbox').fill('Ripensamento');
    await closeDialog(dialog);
    await button(page, 'Modifica').click();
    await expect(dialog.getByRole('textbox')).toHaveValue('Richiamare');
    await button(dialog, 'Riprendi la modifica non salvata').click();
    await expect(dialog.getByRole('textbox')).toHaveValue('Ripensamento');
  });
});
