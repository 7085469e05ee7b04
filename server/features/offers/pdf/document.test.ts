import sharp from 'sharp';
import { beforeEach, expect, it } from 'vitest';
import { appForTests } from '../../../../tests/support/app';
import { LINE, offerDesk, pdfPages } from '../../../../tests/support/offers';
import { changeSettings } from '../../../../tests/support/requests';

const app = appForTests();
let desk: Awaited<ReturnType<typeof offerDesk>>;
beforeEach(async () => {
  desk = await offerDesk(app);
});

const textOf = async (offer) => (await pdfPages(await desk.pdf(offer))).join(' ');

it('prints any European name, the amounts, the firm and both signatures', async () => {
  await changeSettings(desk.admin, 'company', { legalName: 'Bastione S.r.l.', rea: 'MI-1234567' });
  const customer = { firstName: 'Łukasz', lastName: 'Ștefănescu', company: 'Ωμέγα Жук Þór Kőrösi' };
  const text = await textOf(await desk.draft(customer));
  for (const part of ['Łukasz Ștefănescu', customer.company, '4.425,00 €', '973,50 €', '5.398,50 €', '4.375,00 €']) {
    expect(text).toContain(part);
  }
  expect(text).toMatch(/1341.*Timbro e firma/);
  expect(text).toContain('Bastione S.r.l. · REA MI-1234567');
  expect(text).toContain('BOZZA');
});

it('is in the customer’s language, and once sent stays the same whatever the settings become', async () => {
  const offer = await desk.sent({ language: 'en' });
  const sent = await desk.pdf(offer);
  const text = await textOf(offer);
  expect(text).toMatch(/21 April 2027.*€5,398\.50.*Offer 2027-001/);
  expect(text).not.toContain('DRAFT');
  await changeSettings(desk.admin, 'company', { brand: 'Altro' });
  await changeSettings(desk.admin, 'offers', { terms: { it: 'Altre', en: 'Others' } });
  expect((await desk.pdf(offer)).equals(sent)).toBe(true);
  expect((await desk.read(offer)).conditions).toEqual(offer.conditions);
});

it.each([9, 10, 11, 12, 13, 28, 60])(
  'lays %i lines over pages, with heads, numbers and the totals beside a line',
  async (count) => {
    const lines = Array.from({ length: count }, (_, index) => ({ ...LINE, description: `Voce ${index + 1}.` }));
    const pages = await pdfPages(await desk.pdf(await desk.save(await desk.draft(), { lines })));
    expect(pages.join(' ').match(/Voce \d+\./g)).toEqual(lines.map(({ description }) => description));
    for (const [index, page] of pages.entries()) {
      expect(page).toContain(`Pagina ${index + 1} di ${pages.length}`);
      expect(page.includes('Descrizione')).toBe(page.includes('Voce'));
      expect(page.includes('Totale, IVA inclusa')).toBe(page.includes(`Voce ${count}.`));
    }
  },
);

it('loses nothing of a line that is longer than a page, or of a word that is wider than one', async () => {
  const details = Array.from({ length: 120 }, (_, index) => `riga${index}`).join('\n');
  const lines = [{ ...LINE, description: 'W'.repeat(300), details }];
  const pages = await pdfPages(await desk.pdf(await desk.save(await desk.draft(), { lines })));
  expect(pages.join(' ').match(/riga\d+/g)).toHaveLength(120);
  expect(pages.join(' ').match(/W/g)).toHaveLength(300);
  expect(pages.find((page) => page.includes('riga119'))).toContain('Totale, IVA inclusa');
});

it('carries the firm’s logo, once for all its pages', async () => {
  const create = { width: 600, height: 200, channels: 3, background: '#185c94' } as const;
  const logo = await sharp({ create }).png().toBuffer();
  await desk.admin.put('/api/admin/logo').attach('logo', logo, 'logo.png').expect(200);
  const pdf = await desk.pdf(await desk.draft());
  expect(await pdfPages(pdf)).toHaveLength(2);
  expect(pdf.toString('latin1').match(/\/ColorSpace \/DeviceRGB/g)).toHaveLength(1);
});
