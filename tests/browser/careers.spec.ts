import { statSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from '../support/browser';
import { expectSent } from '../support/forms';
import { open } from '../support/pages';
import { POSITION } from '../support/requests';
import {
  expectAccessibleInBothThemes,
  expectToast,
  failOnce,
  fillSender,
  tabTo,
  typeSender,
  watchPosts,
} from '../support/visitor';

const fixture = (name: string) => `tests/fixtures/${name}`;
const spontaneous = (page: Page) => page.getByRole('button', { name: 'Candidatura spontanea' }).first();
const submit = (page: Page) => page.getByRole('button', { name: 'Invia la candidatura' });
const cv = (page: Page) => page.getByRole('dialog').getByLabel('CV', { exact: true });

test('refused files and an outage cost nothing of a spontaneous application', async ({ page, site, allowProblems }) => {
  allowProblems(/status of (415|502|503)/);
  const posts = watchPosts(page, '/api/job-applications');
  await page.goto('/careers');
  await spontaneous(page).click();
  await fillSender(page.getByRole('dialog'), 'apply.open@example.com');
  await page.getByLabel('Posizione di interesse').selectOption('soc-specialist');
  await submit(page).click();
  await expectToast(page, 'Errore', 'Compila tutti i campi obbligatori e carica il CV.');
  await expectAccessibleInBothThemes(page);

  await cv(page).setInputFiles({ name: 'big.pdf', mimeType: 'application/pdf', buffer: Buffer.alloc(5_242_881) });
  await expect(cv(page)).toHaveAccessibleDescription(/supera il limite di 5 MB/);
  await cv(page).setInputFiles(fixture('spreadsheet-renamed.doc'));
  await submit(page).click();
  await expect(cv(page)).toHaveAccessibleDescription(/non è un documento DOC/);

  await cv(page).setInputFiles(fixture('cv.doc'));
  await failOnce(page, '/api/job-applications');
  await submit(page).click();
  await expectToast(page, 'Errore', 'Il servizio non è disponibile.');
  await page.route('**/api/job-applications', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await submit(page).click();
  await expectToast(page, 'Errore', "Errore nell'invio della candidatura");
  await submit(page).dblclick();
  await expectSent(page, 'application');
  expect(posts).toHaveLength(4);
  expect(await site.sql("select * from job_applications where email = 'apply.open@example.com'")).toMatchObject([
    { position: 'soc-specialist', job_position_id: null, cv_file_size: statSync(fixture('cv.doc')).size },
  ]);

  await expect(page.getByRole('dialog')).toHaveCount(0);
  await spontaneous(page).click();
  await expect(page.getByRole('dialog').getByLabel('Email')).toHaveValue('');
  await expect(page.getByText('Scegli il file o trascinalo qui')).toBeVisible();
});

test.describe('positions', () => {
  test.use({ siteEnv: {} });
  const ADVERT = `insert into job_positions
    (slug, title, title_en, department, level, contract_type, location, salary_min, ccnl, description, requirements, is_active, publish_date)
    select slug, 'Analista SOC', 'SOC analyst', 'Cybersecurity', 'Junior', 'Tempo Indeterminato', 'Milano', '35.000',
      'Terziario', 'Verifichi gli <allarmi>.', '{Linux}', slug = 'aperta', '2026-01-01'
    from unnest(array['aperta', 'chiusa']) slug returning id`;

  test('an open one takes applications, and a closed one offers the spontaneous one', async ({
    page,
    site,
    allowProblems,
  }) => {
    allowProblems(/status of (410|503)/);
    await open(page, '/about');
    // Pointing at the link reads the positions too, so they fail for as long as the page takes to say so.
    await page.route('**/api/job-positions', (route) => route.fulfill({ status: 503, json: {} }));
    await page.getByRole('link', { name: 'Lavora con noi' }).click();
    const retry = page.getByRole('button', { name: 'Riprova' });
    await expect(retry).toBeVisible();
    await page.unroute('**/api/job-positions');
    await retry.click();
    await expect(page.getByText('Nessuna Posizione Aperta')).toBeVisible();

    const [advert] = await site.sql(ADVERT);
    await site.restart();
    await page.goto('/en/careers/aperta');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('SOC analyst');
    await expect(page.getByText('Permanent')).toBeVisible();
    await expect(page.getByText('Verifichi gli <allarmi>.')).toHaveAttribute('lang', 'it');
    const markup = await page.locator('script[type="application/ld+json"]').allTextContents();
    expect(markup.flatMap((text) => JSON.parse(text)).find((item) => item['@type'] === 'JobPosting')).toMatchObject({
      description: '<p>Verifichi gli &lt;allarmi>.</p><ul><li>Linux</li></ul>',
      baseSalary: { value: { minValue: 35_000, unitText: 'YEAR' } },
    });
    await expectAccessibleInBothThemes(page);

    await page.goto('/careers');
    await page.getByRole('link', { name: 'Analista SOC' }).click();
    await tabTo(page.getByRole('button', { name: 'Candidati', exact: true }));
    await expect(page.getByText(/da 35\.000\s€ lordi l’anno/)).toBeVisible();
    await page.keyboard.press('Enter');
    const chooser = page.waitForEvent('filechooser');
    await typeSender(page.getByRole('dialog'), 'apply.keyboard@example.com');
    await tabTo(cv(page));
    await page.keyboard.press('Space');
    await (await chooser).setFiles(fixture('cv.pdf'));
    await tabTo(submit(page));
    await page.keyboard.press('Enter');
    await expectSent(page, 'application');

    expect((await page.goto('/careers/chiusa'))?.status()).toBe(410);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Questa posizione è chiusa');
    await spontaneous(page).click();
    await fillSender(page.getByRole('dialog'), 'apply.closed@example.com');
    await page.getByLabel('Posizione di interesse').selectOption('other');
    await cv(page).setInputFiles(fixture('cv.docx'));
    await submit(page).click();
    await expectSent(page, 'application');
    const next = page.getByRole('complementary', { name: 'La tua candidatura' });
    await expect(next).toBeFocused();
    await expect(next.getByRole('listitem')).toHaveText([/apply.closed@example.com per un colloquio/]);
    expect(await site.sql('select * from job_applications order by created_at')).toMatchObject([
      { job_position_id: advert?.id, position: 'Analista SOC', cv_file_name: 'cv.pdf' },
      { job_position_id: null, position: 'other', cv_file_name: 'cv.docx' },
    ]);
  });
});

test('applying to a position deleted since the page loaded keeps the CV, and says so', async ({ page, startSite }) => {
  const site = await startSite({});
  await site.signIn(page);
  const positions = `${site.url}/api/admin/job-positions`;
  const { id, slug } = await (await page.request.post(positions, { data: POSITION })).json();
  await page.goto(`${site.url}/careers/${slug}`);
  await page.getByRole('button', { name: 'Candidati' }).first().click();
  await fillSender(page.getByRole('dialog'), 'apply.late@example.com');
  await cv(page).setInputFiles(fixture('cv.pdf'));
  await page.request.delete(`${positions}/${id}`);
  await submit(page).click();
  await expectToast(
    page,
    'Candidatura ricevuta, ma la posizione è chiusa',
    'È stata chiusa dopo che hai aperto la pagina. Conserviamo il tuo CV per i prossimi ruoli.',
  );
  await expect(page.getByRole('heading', { name: 'Questa posizione è chiusa' })).toBeVisible();
  expect(await site.sql('select from cv_files')).toHaveLength(1);
});
