import fc from 'fast-check';
import { jobFeed } from '../../server/http/pages/job-feed';
import { button, openDrawer, rowOf, visitorOf } from '../support/admin';
import { expect, expectAccessible, test } from '../support/browser';
import { POSITION } from '../support/requests';

test.use({ siteEnv: {}, reducedMotion: 'reduce' });

test('a position is screened by keyboard, and closing it leads to those who await an answer', async ({
  page,
  request,
  signIn,
  site,
}) => {
  await signIn(page);
  const created = await page.request.post('/api/admin/job-positions', {
    data: POSITION,
    headers: { Origin: site.url },
  });
  const { id: jobPositionId } = await created.json();
  const visitor = visitorOf(request);
  await visitor.application('Anna');
  await visitor.application('Anna', 'cv.pdf', { jobPositionId, experience: '10+' });
  await visitor.application('Bice', 'cv.pdf', { jobPositionId, experience: '2-3' });

  await page.goto('/admin/positions');
  await page.getByRole('link', { name: '2 candidature' }).click();
  await expect(page.getByRole('heading', { name: POSITION.title })).toBeVisible();
  await expect(button(page, '2 Nuove')).toBeVisible();
  await expect(rowOf(page, 'Anna')).toContainText('Ha già fatto domanda');
  await page.getByLabel('Filtra per esperienza').selectOption('10+');
  await expect(button(page, '1 Nuove')).toBeVisible();

  const drawer = await openDrawer(page, 'Anna Rossi');
  await expect(drawer.getByRole('link', { name: 'Specialista SOC' })).toBeVisible();
  await page.keyboard.press('2');
  await expect(button(drawer, 'Forse')).toHaveAttribute('aria-pressed', 'true');
  // Neither a dialog on top nor typing gives a verdict.
  await button(drawer, 'Rifiutata').click();
  await expect(page.locator('[role=dialog]')).toHaveCount(2);
  await page.keyboard.press('3');
  await page.keyboard.press('Escape');
  await expect(page.locator('[role=dialog]')).toHaveCount(1);
  await drawer.getByLabel('La tua nota').pressSequentially('13 anni');
  await page.keyboard.press('Escape');
  await expect(rowOf(page, 'Anna').getByRole('listitem')).toHaveAttribute('title', 'Forse\n13 anni');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Dettagli della posizione' }).click();
  await button(page, 'Disattiva').click();
  const question = page.getByRole('dialog', { name: 'Disattivare la posizione?' });
  await expect(question.getByRole('link')).toHaveText(['Anna Rossi', 'Bice Rossi']);
  await button(question, 'Disattiva e rispondi').click();
  await expect(page).toHaveURL(`/admin/applications?position=${jobPositionId}&status=awaiting`);
  await expect(page.getByRole('tabpanel', { name: 'Candidature' }).getByText('Non attiva')).toBeVisible();
});

test('whatever an advert says, a reader of the job feed gets it back as text', async ({ page, request }) => {
  const pieces = fc.constantFrom(
    ']]>',
    ']',
    '>',
    '<',
    '<b>',
    '</p>',
    '<!--',
    '&',
    'amp;',
    '#60;',
    'copy',
    '\uffff',
    'è😀',
  );
  const texts = fc
    .sample(fc.string({ unit: pieces, maxLength: 6 }), { seed: 1, numRuns: 300 })
    .map((text) => `.${text}`);
  const usual = { ...POSITION, id: '1', slug: 'a', publishDate: new Date(0), salaryMin: null, salaryMax: null };
  const positions = texts.map((text) => ({ ...usual, title: text, description: text }));
  const feed = jobFeed(await (await request.get('/api/site')).json(), positions as never);

  const read = await page.evaluate((xml) => {
    const parser = new DOMParser();
    return [...parser.parseFromString(xml, 'text/xml').querySelectorAll('job')].map((job) => [
      job.querySelector('title')?.textContent,
      parser.parseFromString(job.querySelector('description')?.textContent ?? '', 'text/html').body.firstChild
        ?.textContent,
    ]);
  }, feed);
  expect(read).toEqual(texts.map((text) => Array(2).fill(text.replaceAll('\uffff', ''))));
});
