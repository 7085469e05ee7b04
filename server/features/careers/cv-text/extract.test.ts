import { buffer } from 'node:stream/consumers';
import { indexedWords, splitAtMatches } from '@shared/rules/cv-words';
import fc from 'fast-check';
import PDFDocument from 'pdfkit';
import { expect, test } from 'vitest';
import yazl from 'yazl';
import { fixture } from '../../../../tests/support/requests';
import { extractText } from './extract';
import { passageFinder } from './passage';

function pdf(draw: (document: PDFKit.PDFDocument) => void, options = {}) {
  const document = new PDFDocument(options);
  draw(document);
  document.end();
  return buffer(document);
}

function docx(parts: Record<string, string>) {
  const zip = new yazl.ZipFile();
  for (const [name, xml] of Object.entries(parts)) zip.addBuffer(Buffer.from(`<w:x>${xml}</w:x>`), `word/${name}.xml`);
  zip.end();
  return buffer(zip.outputStream);
}

const p = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
const textOf = async (content: Buffer | Promise<Buffer>) => (await extractText(await content)).text;

test('a PDF keeps its columns apart, and is read on every page and in its fields', async () => {
  const content = pdf((document) => {
    document.text('Esperienza', 72, 300).text('OSCP', 130, 72).addPage().text('Università');
    document.initForm().formText('note', 72, 200, 200, 20, { value: 'CISSP' });
  });
  expect((await textOf(content)).split(/\s+/)).toEqual(['Esperienza', 'OSCP', 'Università', 'CISSP']);
});

test('a DOCX gives its header, tables and text boxes once each, and no deleted text', async () => {
  const box = `<w:txbxContent>${p('Nel riquadro')}</w:txbxContent>`;
  const content = docx({
    document: `<w:tbl><w:tr><w:tc>${p('OSCP')}</w:tc><w:tc>${p('2024')}</w:tc></w:tr></w:tbl>
      <w:p><w:t>AZ</w:t><w:noBreakHyphen/><w:t>500</w:t><w:del><w:delText>CEH</w:delText></w:del>
      <mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></w:p>${p('Certiﬁ\u00adcazioni R&amp;D')}`,
    header1: p('Ada'),
    header2: p('Ada'),
    footer1: p('Torino'),
  });
  expect(await textOf(content)).toBe('Ada\n\nOSCP\t2024\nAZ-500\nNel riquadro\n\nCertificazioni R&D\n\nTorino');
  expect(await textOf(docx({ document: p('àè€'.repeat(5000)) }))).toMatch(/^(àè€){5000}$/);
});

test('RTF gives its accents and text boxes, and not its fonts or pictures', async () => {
  const rtf = String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}}{\*\generator Word;}Niccol\'f2 \u321\'3fukasz\par
    {\pict 0a0b}{\shp{\*\shpinst{\sp{\sn x}}{\shptxt OSCP}}}}`;
  expect(await textOf(Buffer.from(rtf))).toBe('Niccolò Łukasz\nOSCP');
});

test('a scan, a protected file and a broken one each say so', async () => {
  const lockedDoc = Buffer.from(fixture('cv.doc'));
  const flags = lockedDoc.indexOf(Buffer.from('eca5', 'hex')) + 10;
  lockedDoc.writeUInt16LE(lockedDoc.readUInt16LE(flags) | 0x100, flags);
  const cases = [
    [pdf((document) => document.rect(0, 0, 99, 99).fill()), 'empty'],
    [pdf((document) => document.text('Scanned with CamScanner')), 'empty'],
    [pdf((document) => document.text('OSCP'), { userPassword: 'x' }), 'protected'],
    [pdf((document) => document.text('OSCP'), { ownerPassword: 'x' }), 'ready'],
    [lockedDoc, 'protected'],
    [Buffer.from('%PDF-1.4\n%%EOF'), 'unreadable'],
    [fixture('cv.docx').subarray(0, 900), 'unreadable'],
  ] as const;
  for (const [content, state] of cases) expect((await extractText(await content)).state).toBe(state);
});

test('a passage keeps the items of a list apart, and mends a word split across lines', () => {
  expect(passageFinder('oscp')('OSCP, 2023\nCEH, 2024\n• Penetra-\ntion\ntest', '')).toBe(
    'OSCP, 2023 · CEH, 2024 · Penetration test',
  );
});

test('any word of a text is indexed and has a passage that shows it', () => {
  const word = fc.stringMatching(/^[a-zA-Zàèò]{1,12}$/);
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 60 }), fc.nat(), (words, index) => {
      const [text, wanted = ''] = [words.join(', '), words[index % words.length]];
      const plain = (written: string | null) => written?.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
      expect(indexedWords(text)).toContain(`'${plain(wanted)}'`);
      const pieces = splitAtMatches(text, wanted);
      expect(pieces.map(({ piece }) => piece).join('')).toBe(text);
      expect(pieces.some(({ piece, isMatch }) => isMatch && piece === wanted)).toBe(true);
      expect(plain(passageFinder(wanted)(text, ''))).toContain(plain(wanted));
    }),
    { seed: 1 },
  );
});
