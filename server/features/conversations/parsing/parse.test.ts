import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { foldHistory } from './folding';
import { readMessage } from './message';
import { MAX_MESSAGE_BYTES, parseMessage } from './parse';

const FIXTURES = ['outlook', 'gmail', 'apple-mail', 'pec', 'bounce', 'bounce-qmail'];
const fixture = (name: string) => readFileSync(`tests/fixtures/mail/${name}.eml`);
const edited = (name: string, old: string | RegExp, text: string) =>
  Buffer.from(fixture(name).toString('latin1').replace(old, text), 'latin1');
const mail = (headers: string[], body = 'Ciao', encoding: BufferEncoding = 'utf8') =>
  Buffer.from(['From: anna@verdi.example', ...headers, '', body].join('\r\n'), encoding);
const mixed = (...parts: string[]) =>
  mail(['Content-Type: multipart/mixed; boundary=B'], `${parts.map((part) => `--B\r\n${part}\r\n`).join('')}--B--`);
const HTML = 'Content-Type: text/html';

describe('mail as programs write it', () => {
  test('Outlook: only HTML, in Windows-1252, with a logo', async () => {
    expect(await parseMessage(fixture('outlook'))).toEqual({
      kind: 'message',
      messageId: '<AM0PR01MB0001@AM0PR01MB0001.eurprd01.verdi.example>',
      inReplyTo: '<ours@bastione.example>',
      references: ['<first@bastione.example>', '<ours@bastione.example>'],
      from: { address: 'niccolo.dali@verdi.example', name: 'Niccolò D’Alì' },
      to: [{ address: 'info@bastione.example', name: expect.stringContaining('Bastione') }],
      cc: [{ address: 'paola@verdi.example', name: 'Neri, Paola' }],
      bcc: [],
      subject: 'R: Offerta per l’attività',
      sentAt: new Date('2027-01-12T09:30:00Z'),
      text: 'Buongiorno,\n\nl’offerta da 4.500 € va bene – si può partire lunedì?\nNiccolò',
      quotedText: expect.stringMatching(/^Da: Bastione\n.*Ecco la nostra offerta\.$/s),
      attachments: [{ name: 'image001.png', contentType: 'image/png', content: expect.any(Buffer), isInline: true }],
      isPec: false,
      bounce: null,
    });
  });

  test('Gmail: a wrapped attribution, a signature below the quote, and a picture that is attached', async () => {
    expect(await readMessage(fixture('gmail'))).toMatchObject({
      text: 'Il nostro fornitore ci ha scritto:\nil firewall è fuori garanzia.',
      quotedText: expect.stringMatching(/^Il giorno lun.*Anna Bianchi$/s),
      attachments: [{ name: 'rete.png', isInline: false }],
    });
  });

  test('Apple Mail: text on both sides of a file', async () => {
    expect(await parseMessage(fixture('apple-mail'))).toMatchObject({
      text: 'Ecco il contratto:\n\nÈ già firmato.',
      quotedText: expect.stringMatching(/^> Il giorno 11 gen.*offerta\.$/s),
      attachments: [{ name: 'Contratto società.pdf', content: Buffer.from('%PDF-1.4\n'), isInline: false }],
    });
  });

  test('PEC: the mail inside the envelope, which also wraps ordinary mail', async () => {
    const inside = {
      kind: 'message',
      from: { address: 'verdi@pec.verdi.example' },
      subject: 'Ordine firmato',
      text: 'In allegato l’ordine da 4.500 €.',
      attachments: [{ name: 'ordine.pdf.p7m' }],
    };
    expect(await readMessage(fixture('pec'))).toMatchObject({ ...inside, isPec: true });
    const anomaly = edited('pec', 'X-Trasporto: posta-certificata', 'X-Trasporto: errore');
    expect(await readMessage(anomaly)).toMatchObject({ ...inside, isPec: false });
  });

  test.each(FIXTURES)('%s reads the same with bare line feeds', async (name) => {
    expect(await readMessage(edited(name, /\r\n/g, '\n'))).toEqual(await readMessage(fixture(name)));
  });

  test('8-bit text and headers that name no charset', async () => {
    const parsed = await readMessage(mail(['Subject: Attività'], 'Sì, 10 \x80', 'latin1'));
    expect(parsed).toMatchObject({ subject: 'Attività', text: 'Sì, 10 €', messageId: null, sentAt: null });
  });

  test('8-bit text that claims to be ASCII', async () => {
    expect((await readMessage(mail(['Content-Type: text/plain; charset=us-ascii'], 'Perché', 'latin1'))).text).toBe(
      'Perché',
    );
  });

  test('HTML leaves its words and the targets of its links, and nothing that runs or loads', async () => {
    const html = `<title>T</title><script>alert(1)</script><h1>Costi</h1><img src="https://t.example/p.gif">
      <table><tr><td>Audit</td><td>900</td></tr><tr><td>SOC</td><td>50</td></tr></table><a href="https://x.example">qui</a>`;
    expect((await readMessage(mail([HTML], html))).text).toBe('Costi\n\nAudit 900\nSOC 50\n\nqui <https://x.example>');
  });

  test('a gateway’s plain footer doesn’t take the place of the HTML', async () => {
    const { text } = await readMessage(
      mixed(`${HTML}\r\n\r\n<p>Accetto</p>`, 'Content-Type: text/plain\r\n\r\nRiservato'),
    );
    expect(text).toMatch(/^Accetto\s+Riservato$/);
  });

  test('files keep a safe name, and winmail.dat and a forwarded mail are files', async () => {
    const { attachments } = await readMessage(
      mixed(
        'Content-Type: application/ms-tnef; name="winmail.dat"\r\n\r\nx',
        'Content-Type: message/rfc822\r\n\r\nFrom: other@verdi.example\r\n\r\nx',
        'Content-Type: application/pdf; name="../../a\u202Eb.pdf"\r\n\r\nx',
        `Content-Type: application/pdf; name="${'a'.repeat(400)}.pdf"\r\n\r\nx`,
      ),
    );
    expect(attachments.map(({ name }) => name)).toEqual([
      'winmail.dat',
      'file-2.eml',
      'ab.pdf',
      `${'a'.repeat(146)}.pdf`,
    ]);
  });

  test.each([
    ['Tue, 12 Jan 2027 10:30:00 CET', new Date('2027-01-12T09:30:00Z')],
    ['12 Jan 27 10:30 +0100 (ora solare)', new Date('2027-01-12T09:30:00Z')],
    ['Thu, 1 Jan 1970 00:00:00 +0000', null],
    ['domani 12', null],
  ])('the date %s', async (date, sentAt) => {
    expect((await readMessage(mail([`Date: ${date}`]))).sentAt).toEqual(sentAt);
  });
});

describe('mail that no person wrote', () => {
  test.each([
    ['Auto-Submitted: auto-replied', 'auto_reply'],
    ['X-Autoreply: yes', 'auto_reply'],
    ['Subject: Risposta automatica: Offerta', 'auto_reply'],
    ['Subject: R: Risposta automatica: Offerta', 'message'],
    ['Subject: Out of office next week, can we move the call?', 'message'],
    ['Auto-Submitted: no', 'message'],
    ['Precedence: list', 'message'],
    ['Content-Type: multipart/report; report-type=disposition-notification; boundary=B', 'receipt'],
    ['X-Ricevuta: avvenuta-consegna', 'receipt'],
  ])('%s is %s', async (header, kind) => {
    expect((await readMessage(mail([header]))).kind).toBe(kind);
  });

  test.each([
    ['ACCEPTED', 'auto_reply'],
    ['DECLINED', 'message'],
  ])('an invitation that is %s', async (answer, kind) => {
    const calendar = `Content-Type: text/calendar\r\n\r\nMETHOD:REPLY\r\nATTENDEE;PARTSTAT=${answer}:mailto:anna@verdi.example`;
    expect((await readMessage(mixed(calendar))).kind).toBe(kind);
  });

  test.each(['bounce', 'bounce-qmail'])('%s names one mail and the address that failed', async (name) => {
    expect(await readMessage(fixture(name))).toMatchObject({
      kind: 'bounce',
      bounce: {
        messageIds: ['<ours@bastione.example>'],
        recipients: [{ address: 'anna@verdi.example', reply: expect.stringMatching(/5\.1\.1.*unknown$/) }],
      },
    });
  });

  test('Exim names the address in a header', async () => {
    const headers = 'From: Mailer-Daemon@mx.example\nX-Failed-Recipients: anna@verdi.example';
    const source = `${headers}\n\nFailed:\n\n  anna@verdi.example\n    550 No such user\n\nMessage-Id: <ours@bastione.example>`;
    expect((await readMessage(Buffer.from(source))).bounce).toEqual({
      messageIds: ['<ours@bastione.example>'],
      recipients: [{ address: 'anna@verdi.example', reply: '550 No such user' }],
    });
  });

  test('a delay is no bounce', async () => {
    expect((await readMessage(edited('bounce', 'Action: failed', 'Action: delayed'))).kind).toBe('receipt');
    expect((await readMessage(edited('bounce-qmail', 'failure notice', 'Warning: delayed'))).kind).toBe('receipt');
  });
});

describe('folding', () => {
  const WROTE = 'On Mon, Jan 11, 2027 at 4:02 PM Bastione <info@bastione.example> wrote:';
  test.each([
    ['Yes.', `${WROTE}\n\n> Shall we?`],
    ['On the whole, yes.', `${WROTE}\n> Shall we?`],
    ['Il 15 va bene.', 'Il 11/01/27 16:02, Bastione ha scritto:\n> Quando?'],
    ['Sì.', 'Il 11/01/2027 16:02 CET Bastione <info@bastione.example> ha scritto:\n\nQuando?'],
    ['Sì.', '-------- Messaggio originale --------\nQuando?'],
    ['Yes.', '________________________________\nFrom: Bastione\nSent: Monday\nTo: Anna\nSubject: Offer\n\nShall we?'],
    [`Below.\n\n${WROTE}\n> How many?\nForty.`, '> Regards'],
    [`${WROTE}\n> How many?\n\nForty.`, ''],
    ['Il viaggio:\nDa: Milano\nA: Roma\nData: 3 marzo', ''],
    ['Il 3 marzo 2026 alle 10:30 la banca ci ha scritto:\n\nIl conto è bloccato.', ''],
    ['Aiuto.\n\nIl 3 marzo 2026 alle 10:30 la banca ci ha scritto:\n\nIl conto è bloccato.', ''],
    ['> Only a quote', ''],
  ])('%j', (text, quotedText) => {
    expect(foldHistory(`${text}\n${quotedText}`.trim())).toEqual({ text, quotedText });
  });

  test('what is forwarded stays in view', async () => {
    expect(
      (await readMessage(mail(['Subject: I: Avviso'], 'Guardate.\r\n\r\n> Il conto è bloccato.'))).quotedText,
    ).toBe('');
  });

  test('drops nothing, and leaves something in view', () => {
    const line = fc.oneof(
      fc.string(),
      fc.constantFrom('', '> x', '--', WROTE, 'Da: x', 'Inviato: x', 'Oggetto: x', '_'.repeat(20)),
    );
    const property = fc.property(fc.array(line, { maxLength: 20 }), (lines) => {
      const body = lines.join('\n').trim();
      const { text, quotedText } = foldHistory(body);
      expect(body.startsWith(text) && body.slice(text.length).trim()).toBe(quotedText);
      expect(text === '').toBe(body === '');
    });
    fc.assert(property, { seed: 15, numRuns: 500 });
  });
});

describe('mail that can’t be read', () => {
  const from = { address: 'anna@verdi.example' };

  test('one over the limit keeps its headers, and a PEC its real sender', async () => {
    const parsed = await parseMessage(Buffer.concat([fixture('pec'), Buffer.alloc(MAX_MESSAGE_BYTES)]));
    expect(parsed).toMatchObject({
      kind: 'oversized',
      from: { address: 'verdi@pec.verdi.example' },
      subject: 'Ordine firmato',
      text: '',
    });
  });

  test('one that breaks the parser, runs out of time or has lost its parts blocks no other', async () => {
    const answers = await Promise.all([
      parseMessage(mail([HTML], `${'<div>'.repeat(20_000)}x`)),
      parseMessage(mail([HTML], '<p>x</p>'.repeat(500_000)), 1),
      parseMessage(mail(['Content-Type: multipart/mixed; boundary=missing'])),
      parseMessage(mail([])),
    ]);
    expect(answers).toMatchObject([...Array(3).fill({ kind: 'unreadable', from }), { kind: 'message', text: 'Ciao' }]);
  });

  test('a very long text is cut on the page and whole in a file', async () => {
    const body = 'parola '.repeat(20_000).trim();
    const { text, attachments } = await readMessage(mail([], body));
    expect([text.length, attachments[0]?.content.toString() === body]).toEqual([100_001, true]);
  });

  test('whatever the damage, every string can be stored', async () => {
    const junk = fc.constantFrom(
      '\0',
      '\xff',
      '\r\n',
      '\r\n\r\n',
      '=00',
      '&#0;',
      '&#xD800;',
      '=?utf-16le?B?ANgAAA==?=',
      '<',
      '"',
    );
    const damage = fc.array(fc.tuple(fc.nat(1500), junk), { minLength: 1, maxLength: 12 });
    const property = fc.asyncProperty(fc.constantFrom(...FIXTURES), damage, async (name, edits) => {
      const source = edits.reduce(
        (text, [at, bytes]) => text.slice(0, at) + bytes + text.slice(at),
        fixture(name).toString('latin1'),
      );
      JSON.stringify(await parseMessage(Buffer.from(source, 'latin1')), (_key, value) => {
        if (typeof value === 'string') expect(value).not.toMatch(/\0|\p{Cs}/u);
        return value;
      });
    });
    await fc.assert(property, { seed: 15, numRuns: 150 });
  });
});
