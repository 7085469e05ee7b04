import fc from 'fast-check';
import { expect, it } from 'vitest';
import { applicationForm, appointmentForm, contactForm, issueMessages, positionForm, quoteForm } from '../schema';
import { email, line, paragraphs, personName } from './fields';
import { settingsSchema } from './settings';

const anyText = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)) });

it.each(Object.entries({ contactForm, quoteForm, appointmentForm, applicationForm, positionForm }))(
  '%s answers any JSON with a sentence of ours for each fault',
  (_name, form) => {
    const input = fc.dictionary(fc.constantFrom(...Object.keys(form.shape)), fc.jsonValue({ maxDepth: 2 }));
    fc.assert(
      fc.property(input, (value) => {
        const messages = form
          .safeParse(value, { error: issueMessages('it') })
          .error?.issues.map(({ message }) => message);
        expect(messages?.join('\n')).toMatch(/^(?![\s\S]*(Invalid|expected|undefined))\S/);
      }),
    );
  },
);

it('lets through only text that Postgres can store, and changes it no further the second time', () => {
  fc.assert(
    fc.property(
      fc.oneof(anyText, fc.string({ unit: 'binary' })),
      fc.constantFrom(line(50), paragraphs(50)),
      (text, field) => {
        const { data = '' } = field.safeParse(text);
        expect([data.isWellFormed(), data.includes('\0'), field.parse(data)]).toEqual([true, false, data]);
      },
    ),
  );
});

it.each(["o'brien+soc@example.co.uk", 'info@xn--caff-8oa.example', 'a_b@sub.example.com'])(
  'accepts the address %s',
  (address) => {
    expect(email.parse(` ${address.toUpperCase()} `)).toBe(address);
  },
);

it.each(['a@b', 'a..b@example.com', 'a@example.com, b@example.com', 'Anna <a@example.com>', 'a@-example.com'])(
  'refuses the address %s',
  (address) => {
    expect(email.safeParse(address).success).toBe(false);
  },
);

it.each([
  ['\u202amario@example.it\u202c', 'mario@example.it'],
  ['m.d’angelo@example.it', "m.d'angelo@example.it"],
  ['<Mario@example.it>', 'mario@example.it'],
  ['mailto:mario@example.it\u00a0', 'mario@example.it'],
])('reads the pasted address %j', (pasted, address) => {
  expect(email.parse(pasted)).toBe(address);
});

it('drops invisible characters wherever they stand in Latin text', () => {
  const invisible = fc.constantFrom(...'\u00ad\u200b\u200c\u200d\u200e\u202a\u202e\u2060\u3164\ufe0f\ufeff');
  const name = 'Niccolò De Luca';
  fc.assert(
    fc.property(fc.nat(name.length), fc.string({ unit: invisible }), (at, noise) => {
      expect(personName.parse(name.slice(0, at) + noise + name.slice(at))).toBe(name);
      expect(personName.safeParse(noise).success).toBe(false);
    }),
  );
});

it.each(['می\u200cخواهم', '👩\u200d💻 ❤\ufe0f'])('keeps the joiners that spell %s', (text) => {
  expect(paragraphs(50).parse(text)).toBe(text);
});

it('takes two phone numbers, and a phone of invisible characters as none', () => {
  const phoneOf = (phone: string) => contactForm.shape.phone.parse(phone);
  expect(phoneOf('+39\u00a002 5550 0101 / +39 333 555 0102')).toBe('+39 02 5550 0101 / +39 333 555 0102');
  expect(phoneOf('\u200b')).toBeNull();
});

it.each(['IT 123 456 789 03', 'P.IVA 12345678903', 'IT-12345678903', '123.456.789.03', 'Partita IVA: IT12345678903'])(
  'reads the VAT number %s',
  (typed) => {
    expect(settingsSchema.shape.company.shape.vatNumber.parse(typed)).toBe('12345678903');
  },
);
