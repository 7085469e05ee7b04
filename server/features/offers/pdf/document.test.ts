import sharp from 'sharp';
import { extractText } from 'unpdf';
import { beforeEach, expect, it } from 'vitest';
import { appForTests } from '../../../../tests/support/app';
import { LINE, offerDesk, pdfPages } from '../../../../tests/support/offers';
import { changeSettings, fixture } from '../../../../tests/support/requests';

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

it('makes bullets of Word’s, and names what it can’t print before the offer is sent', async () => {
  const plain = await desk.draft({ firstName: 'Łukasz', company: 'Ωμέγα Жук' });
  expect(plain.unprintable).toEqual([]);
  const draft = await desk.save(plain, JSON.parse(fixture('offer-glyphs.json').toString()));
  expect(draft.unprintable).toEqual(['华信贸易', 'شركة النور للتجارة', '✅']);
  expect(draft.lines[0].details).toBe('• Punto incollato da Word');
  expect(await textOf(draft)).toContain('• Punto incollato da Word');
});

it.each([
  ['P.IVA 12345678903 - C.F. RSSMRA80A01F205X', 'D’Alì P.IVA 12345678903 - C.F. RSSMRA80A01F205X'],
  ['VATMRA80A01F205X', 'D’Alì P.IVA / C.F. VATMRA80A01F205X'],
])('prints the tax number %s under one label', async (taxId, printed) => {
  expect(await textOf(await desk.save(await desk.draft(), { taxId }))).toContain(printed);
});

it('breaks a long address after a slash or a hyphen, and prints a long brand whole', async () => {
  const brand = 'Studio Associato Sicurezza Informatica1';
  await changeSettings(desk.admin, 'company', { brand });
  const details = `https://example.com/${'documenti/capitolato-tecnico/'.repeat(6)}fine`;
  const draft = await desk.save(await desk.draft(), { lines: [{ ...LINE, details }] });
  const { text } = await extractText(new Uint8Array(await desk.pdf(draft)), { mergePages: false });
  const address = /https:[\s\S]*fine/.exec(text[0])[0];
  expect(address.replace(/(?<=[/-])\n/g, '')).toBe(details);
  expect(await textOf(draft)).toContain(`${brand} BOZZA`);
});

it('repeats the table’s head when a paragraph runs over the page', async () => {
  const details = Array.from({ length: 220 }, (_, index) => `voce${index}`).join(' ');
  const lines = Array(4).fill({ ...LINE, details });
  const pages = await pdfPages(await desk.pdf(await desk.save(await desk.draft(), { lines })));
  expect(pages.join(' ').match(/voce\d+/g)).toHaveLength(880);
  for (const page of pages) expect(page.includes('Descrizione')).toBe(/voce\d/.test(page));
});
