import type { Page } from '@playwright/test';
import { STORAGE_KEYS } from '../../shared/rules/storage-keys';
import { expect, test } from '../support/browser';

const headings = (page: Page, section: string) => page.locator(`#${section}`).getByRole('heading', { level: 3 });
const main = (page: Page) => page.getByRole('main');

const PAGES = [
  { path: '/vapt', counts: { services: 4, process: 5, method: 2 }, figures: [], links: [] },
  { path: '/ai', counts: { agents: 4, process: 5, sectors: 4 }, figures: ['3-6', '30-50%', '40-60%'], links: [] },
  { path: '/about', counts: { values: 4, timeline: 4 }, figures: ['2025', '2026', '2027', '2028'], links: ['/soc'] },
  {
    path: '/partnership',
    counts: { benefits: 4, modules: 8 },
    figures: ['500K+', '15M+', '96%', '24/7', '2026', '10+', '365'],
    links: ['/soc'],
  },
  {
    path: '/certifications',
    counts: { certificates: 6, expertise: 4 },
    figures: ['6+', '40+', '5+', '100%'],
    links: ['/about'],
  },
];

for (const prefix of ['', '/en']) {
  test(`each page under ${prefix}/ has its cards, figures and links`, async ({ page }) => {
    for (const { path, counts, figures, links } of PAGES) {
      await page.goto(prefix + path);
      for (const [section, count] of Object.entries(counts)) await expect(headings(page, section)).toHaveCount(count);
      for (const figure of figures) await expect(main(page)).toContainText(figure);
      for (const link of links) await expect(main(page).getByRole('link')).toHaveAttribute('href', prefix + link);
    }
  });
}

test('a service’s button opens the contact form with that service set', async ({ page }) => {
  const form = page.getByRole('form', { name: 'Modulo di contatto' });
  await page.goto('/partnership');
  await main(page).getByRole('button', { name: 'Contattaci' }).click();
  await expect(form).toBeInViewport();
  await expect(form.getByLabel('Servizio')).toHaveValue('soc');
  await expect(form.getByLabel('Messaggio')).toHaveValue('');
});

test('the VAPT page scrolls to its steps, answers a question and offers a call', async ({ page }) => {
  await page.goto('/vapt');
  await page.getByRole('link', { name: 'Vedi le cinque fasi' }).click();
  await expect(page.getByRole('heading', { name: 'Pianificazione' })).toBeInViewport();
  await page.getByText('Quanto costa e quanto dura?').click();
  await expect(page.getByText('Dipende dal perimetro')).toBeVisible();
  await main(page).getByRole('button', { name: 'Prenota 15 minuti gratuiti' }).click();
  await expect(page.getByRole('dialog', { name: 'Prenota una consulenza' })).toBeVisible();
});

test('the legal texts carry their date and terms', async ({ page }) => {
  const texts = {
    '/privacy': ['1 settembre 2025', 'Rispondiamo entro 30 giorni', '24 mesi dall’ultima attività'],
    '/terms': [
      '1 settembre 2025',
      'preavviso di 30 giorni',
      'preavviso scritto di 30 giorni',
      '12 mesi precedenti',
      'Entro 30 giorni dalla fine del contratto',
      'Foro di Milano',
    ],
    '/en/terms': ['1 September 2025', 'courtesy translation', 'Court of Milan'],
  };
  for (const [path, phrases] of Object.entries(texts)) {
    await page.goto(path);
    for (const phrase of phrases) await expect(main(page)).toContainText(phrase);
  }
});

test('the cookie policy lists every stored name and reopens the choices', async ({ page }) => {
  await page.goto('/cookie-policy');
  expect((await page.getByRole('term').allTextContents()).sort()).toEqual(Object.values(STORAGE_KEYS).sort());
  await page.getByRole('button', { name: 'Cambia le tue scelte' }).click();
  await expect(page.getByRole('dialog').getByRole('switch')).toHaveCount(3);
});
